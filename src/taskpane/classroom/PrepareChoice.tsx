import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listWords, plural } from "../../core/text/english";
import { Switch } from "../controls/parts";
import { Choice } from "./Choice";
import type { Classroom } from "./classroom";
import type { PageProps } from "./Headline";
import { prepareForPupils, type HandoutWishes } from "./prepare";

export function PrepareChoice({ classroom }: PageProps): JSX.Element {
  const { preferences, table } = classroom.parts;
  const { seed } = preferences.current.value;
  const [keepsSeed, setKeepsSeed] = useState(false);
  const [hides, setHides] = useState(false);
  const hasQuestions = table.questions.value.length > 0;
  const wishes = { keepsSeed: keepsSeed && seed !== null, hidesQuestions: hides && hasQuestions };
  return (
    <>
      {seed !== null && (
        <Switch
          label={`Hand on the seed, ${seed}`}
          hint="Every pupil then rolls the same game."
          checked={keepsSeed}
          onChange={setKeepsSeed}
        />
      )}
      {hasQuestions && (
        <Switch
          label="Hide the Questions sheet from pupils"
          hint="This is no lock: anyone can unhide it."
          checked={hides}
          onChange={setHides}
        />
      )}
      <Choice
        title="Prepare for pupils"
        hint="Makes this workbook ready to hand out."
        obstacle={!!table.reading.value?.problems.length && "Fix the sheet first."}
        onPress={() => askAndPrepare(classroom, wishes)}
      />
    </>
  );
}

async function askAndPrepare(classroom: Classroom, wishes: HandoutWishes): Promise<void> {
  const { parts, book } = classroom;
  const kept = parts.table.questions.peek().length > 0 ? "board, questions" : "board";
  const hidden = wishes.hidesQuestions
    ? " The Questions sheet is hidden, which is no lock: anyone can unhide it."
    : "";
  const seeded = wishes.keepsSeed
    ? "So does the seed: every game will roll alike."
    : "Any seed is cleared.";
  const { classList } = parts.preferences.current.value;
  const isSure = await parts.dialogs.ask({
    title: "Prepare for pupils?",
    text: `This deletes the running game and every saved game, and forgets your players, class list, speed and way to roll. It adds a Start here sheet, and makes UpDown open with the workbook. The ${kept}, pictures and classroom choices stay. ${seeded}${hidden}`,
    yes: "Clear and prepare",
    no: "Cancel",
  });
  const ready = isSure && (await parts.notice.attempt(() => prepareForPupils(parts, book, wishes)));
  if (!ready) return;
  const deleted = await parts.notice.attempt(() =>
    offerToDeleteNames(classroom, classList.length > 0),
  );
  if (!deleted) return;

  const { name, setup, played, leftovers } = ready;
  const left = listWords(
    leftovers.filter((sheet) => !deleted.includes(sheet)).map((sheet) => `“${sheet}”`),
  );
  const check = left
    ? ` Delete ${left} if pupils should not see your earlier work, with its names and answers.`
    : "";
  const list = classList.length > 0 ? " If your class list is on a sheet, delete that too." : "";
  parts.notice.show(
    `The sheet “${name}” is ready.${check}${list} Now save the workbook, and hand out copies.`,
    "en",
  );
  if (played === 0) return;
  const question = {
    title: `Remove ${plural(played, "game")} from the results?`,
    text: "The Results sheet lists what has been played on screen so far, with each winner’s name. Counts that were typed in stay either way.",
    yes: "Remove",
    no: "Keep",
  };
  if (await parts.dialogs.ask(question)) await parts.notice.attempt(() => book.clearPlayed(setup));
}

/** They may hold the teacher's own notes, so she decides. Gives the names of those that went. */
async function offerToDeleteNames(
  { parts, book }: Classroom,
  hadClass: boolean,
): Promise<string[]> {
  const sheets = await book.gameRecords();
  if (!sheets.some(({ kind }) => kind === "missed" || hadClass)) return [];
  const names = sheets.map(({ name }) => name);
  const isWanted = await parts.dialogs.ask({
    title: "Delete the sheets with pupils’ names?",
    text: `Whoever gets this workbook could read who did what, on ${listWords(names.map((name) => `“${name}”`))}. To keep a record, save a copy of the workbook first.`,
    yes: "Delete",
    no: "Keep",
  });
  if (!isWanted) return [];
  await book.deleteSheets(sheets.map(({ id }) => id));
  return names;
}
