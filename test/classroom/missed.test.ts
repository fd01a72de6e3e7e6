import { expect, it } from "vitest";
import { askingsOf, hasAnswers } from "../../src/core/quiz/askings";
import { missedPlan } from "../../src/core/sheets/missed";
import { applyAction, play } from "../../src/core/game/actions";
import { newGame } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { ClassroomBook } from "../../src/hosts/excel/classroom/classroom-book";
import { prepareForPupils } from "../../src/hosts/excel/classroom/prepare";
import { makePane, open, start, withPane } from "../play/harness";
import { classic, openClassroom } from "./workbook";

const QUIZ = { ...classic, rules: { ...classic.rules, ask: "every" } };

function played(...answers) {
  const [foxes, sam] = plainEntrants(2);
  const players = [
    { ...foxes, name: "Foxes", members: ["Amira", "Ben"] },
    { ...sam, name: "=Sam" },
  ];
  return answers.reduce(
    (game, [text, right]) => {
      const question = { text, answer: "1/2", wrong: [], square: null, topic: "" };
      const asked = applyAction(play(game, [2]), { kind: "ask", question });
      return right === undefined ? asked : applyAction(asked, { kind: "answer", right });
    },
    newGame(QUIZ, players),
  );
}

it("lists each question, who had it and how it went, with the most missed first", async () => {
  const game = played(
    ["=a", true],
    ["b", false],
    ["c", false],
    ["d", false],
    ["b", true],
    ["d", false],
    ["open"],
  );
  const { book, host } = await openClassroom();
  const { name } = await book.show("missed", missedPlan(askingsOf(game)));
  const rows = host.values(name);
  expect(rows[1][0]).toContain("4 questions, answered 6 times: 2 right and 4 wrong");
  expect(rows.slice(9).map((row) => row.slice(0, 3).join())).toEqual([
    ...["By team,Right,Wrong", "Foxes,2,1", ",,"],
    ...["By pupil,Right,Wrong", "=Sam,0,3", "Amira,2,0", "Ben,0,1"],
  ]);
  expect(rows.slice(4, 8)).toEqual([
    ["d", "1/2", 2, 2, "=Sam, 2 times", "–"],
    ["c", "1/2", 1, 1, "Ben (Foxes)", "–"],
    ["b", "1/2", 1, 2, "=Sam", "Amira (Foxes)"],
    ["=a", "1/2", 0, 1, "–", "Amira (Foxes)"],
  ]);
  expect([hasAnswers(game), hasAnswers(played(["open"]))]).toEqual([true, false]);
});

it("gives a long question the height that it needs", async () => {
  const { book, host } = await openClassroom();
  const { name } = await book.show(
    "missed",
    missedPlan(askingsOf(played(["word ".repeat(18), false], ["b", true]))),
  );
  expect(["A5", "A6"].map((cell) => host.box(name, cell).height)).toEqual([45, 15]);
});

it("hands out the questions on a hidden sheet, and names the sheets that give them away", async () => {
  const teacher = await makePane({
    setup: QUIZ,
    sheets: { Questions: [["1 + 1", 2]], "Print answers": [] },
  });
  await open(teacher);
  const book = new ClassroomBook(teacher.pane.queue);
  await book.show("missed", missedPlan(askingsOf(played(["a", true]))));
  const { leftovers } = await prepareForPupils(teacher.pane, book, { hidesQuestions: true });
  expect(leftovers).toEqual(["Print answers"]);
  expect(teacher.host.sheetNames).not.toContain("UpDown missed");
  expect(teacher.host.sheet("Questions").visibility).toBe("Hidden");

  const pupil = withPane(await teacher.reopen());
  await open(pupil);
  expect(await start(pupil)).toBe(true);
  expect(pupil.pane.table.questions.value).toMatchObject([{ text: "1 + 1" }]);
  expect(pupil.pane.preferences.current.value.answerWay).toBe("player");
});

it("does not hand out a quiz that has no questions", async () => {
  const teacher = await makePane({ setup: QUIZ });
  await open(teacher);
  const preparing = prepareForPupils(teacher.pane, new ClassroomBook(teacher.pane.queue));
  await expect(preparing).rejects.toThrow("Nothing was cleared");
});
