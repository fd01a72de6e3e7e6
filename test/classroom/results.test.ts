import fs from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { applyAction, play } from "../../src/core/game/actions";
import { newGame, undoRoll } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { storyOf } from "../../src/core/game/story";
import { rollDistribution } from "../../src/core/odds/lengths";
import { boardLabel } from "../../src/core/sheets/board-label";
import { clearGameSheets } from "../../src/hosts/excel/classroom/handout";
import { hideTheory, showTheory } from "../../src/hosts/excel/classroom/theory";
import { readXlsx } from "../../src/files/xlsx/read-book";
import { finished, useFakeTime, wait } from "../play/fake-time";
import { openPane } from "../support/office";
import {
  classic,
  classroomOn,
  delayBatch,
  failBatch,
  finish,
  LATE_MS,
  little,
  openClassroom,
  plotted,
  record,
  wonGame,
} from "./workbook";
import { changeBoard, playOn } from "../support/actions";

async function withResults(options) {
  const classroom = await openClassroom(options);
  const { name } = await classroom.book.showResults(little, rollDistribution(little));
  const list = (columns = "A1:E12") =>
    classroom.host.values(name, columns).filter((row) => row.some((value) => value !== ""));
  return { ...classroom, list, name };
}

const HEADER = ["Rolls", "Players", "Winner", "Board", "Game"];
const code = expect.stringMatching(/^#\w{6}$/);

describe("the Results sheet", () => {
  it("gains the winner's own rolls, with the name as text", async () => {
    const results = await withResults();
    const game = wonGame(
      little,
      plainEntrants(3).map((each) => ({ ...each, name: "=1+1" })),
    );
    await record(results, game, "one");

    const rolls = storyOf(game, game.places[0]).rolls;
    expect(rolls).toBeLessThan(game.rolls);
    expect(results.list()).toEqual([HEADER, [rolls, 3, "=1+1", boardLabel(little), code]]);
    expect(results.host.cell("Results", "C2").formula).toBeUndefined();
  });

  it("lists a game once, however often it ends", async () => {
    const results = await withResults();
    const game = wonGame(little, plainEntrants(3));
    await record(results, game, "one");
    const listed = results.list();
    for (const again of [game, finish(undoRoll(game), 9), finish(playOn(game))]) {
      await record(results, again, "one");
    }
    expect(results.list()).toEqual(listed);

    await record(results, finish(playOn(game)), "two");
    expect(results.list()[2]).toEqual([...listed[1].slice(0, 4), code]);
  });

  it.each([{ kind: "skip" }, { kind: "place", seat: 0, square: 7 }, { kind: "finish" }])(
    "leaves out a game with the ruling %o, until that is undone",
    async (ruling) => {
      const results = await withResults();
      const ruled = applyAction(play(newGame(little, plainEntrants(2)), [1]), ruling);
      expect(await record(results, finish(ruled))).toMatch(/^This game is not listed in the class/);
      expect(results.list()).toEqual([HEADER]);
      expect(await record(results, finish(undoRoll(ruled)))).toBeNull();
      expect(results.list()).toHaveLength(2);
    },
  );

  it("leaves out for good a game whose row was deleted", async () => {
    const results = await withResults();
    await record(results, wonGame(little));
    results.host.user.deleteLines("Results", "2:2");
    await record(classroomOn(await results.reopen()), wonGame(little));
    expect(results.list()).toEqual([HEADER]);
  });

  it("gives a seed's game one code, and real dice their own", async () => {
    const results = await withResults();
    const played = (name, seed) => wonGame(little, [{ ...plainEntrants(1)[0], name }], seed);
    expect(await record(results, played("Ali", 7), "a", 7)).toBeNull();
    expect(await record(results, played("Ali", 7), "b", 7)).toContain("counts it once");
    await record(results, played("Bo", 7), "c", 7);
    // These have the same throws as each other, but not the seed's.
    await record(results, played("Cy", 8), "d", 7);
    await record(results, played("Cy", 8), "e", 7);
    const rows = results.list().slice(1);
    expect(rows.map((row) => row[2])).toEqual(["Ali", "Bo", "Cy", "Cy"]);
    const codes = rows.map((row) => row[4]);
    expect(codes.map((each) => codes.indexOf(each))).toEqual([0, 0, 2, 3]);
  });

  it("inserts within the range of the teacher's AVERAGE, in plain format", async () => {
    const results = await withResults();
    const { host } = results;
    await record(results, wonGame(little), "one");
    expect(host.cell("Results", "A2").style?.bold).toBeFalsy();
    host.user.paste("Results", "A3", [
      [11, "", "", "", "", "Ali"],
      [],
      ["=AVERAGE(A2:A3)", "Mean"],
    ]);
    const guide = host.values("Results", "G1:G5");
    await record(results, wonGame(little), "two");

    expect(host.cell("Results", "A6").formula).toBe("=AVERAGE(A2:A4)");
    expect(host.values("Results", "A4:F4")).toEqual([[11, "", "", "", "", "Ali"]]);
    expect(host.cell("Results", "B6").value).toBe("Mean");
    expect(host.values("Results", "G1:G5")).toEqual(guide);
  });

  it("inserts the first game within a range that was set up for it", async () => {
    const results = await withResults();
    results.host.user.type("Results", "A12", "=AVERAGE(A2:A11)");
    const range = { name: "Averaged", formula: "=Results!$A$2:$A$11", visible: true, comment: "" };
    results.host.book.names.push(range);
    await record(results, wonGame(little));
    expect(range.formula).toBe("=Results!$A$2:$A$12");
    expect(results.list()).toHaveLength(2);
  });

  it("is one for each board, and a copy gets no game", async () => {
    const results = await withResults();
    const { host, book } = results;
    expect(await record(results, wonGame(classic))).toContain("no Results sheet for its board");
    await book.showResults(classic, rollDistribution(classic));
    host.user.copySheet("Results 2");
    host.user.renameSheet("Results 2", "Class 5");
    host.user.addHistogram("Class 5", "A2:A9");
    expect(await record(results, wonGame(classic))).toBeNull();

    const boards = ["Results", "Results 2 (2)", "Class 5"].map((name) => host.values(name, "D2"));
    expect(boards.flat(2)).toEqual(["", "", boardLabel(classic)]);
    expect(host.sheet("Results counted 2").names).toContainEqual(
      expect.objectContaining({ name: "ListRolls", formula: "='Class 5'!$A:$A" }),
    );
    expect((await book.showResults(classic, rollDistribution(classic))).name).toBe("Class 5");
  });

  it("gets a new tally, with its own chart, if the old one was deleted", async () => {
    const { host, book } = await withResults();
    host.user.deleteSheet("Results counted");
    const list = structuredClone(host.sheet("Results"));
    expect((await book.showResults(little, rollDistribution(little))).name).toBe("Results counted");
    expect(host.sheet("Results counted").charts).toHaveLength(1);
    expect(host.sheet("Results").cells).toEqual(list.cells);
  });

  it("goes under the pupils' cells, and finds its columns after they have moved", async () => {
    const results = await withResults();
    const { host } = results;
    host.user.insertLines("Results", "B:B");
    host.user.insertLines("Results", "1:1");
    host.user.paste("Results", "A2", [
      ["Moves", "Pupil"],
      [12, "Ali"],
    ]);
    host.user.type("Results", "A5", "=Sheet1!A1");
    const before = host.values("Results", "A1:F5");
    await record(results, wonGame(little), "one");
    await results.book.showResults(little, rollDistribution(little));

    expect(host.values("Results", "A1:F5")).toEqual(before);
    const row = [expect.any(Number), "", 2, expect.any(String), boardLabel(little), code];
    expect(host.values("Results", "A6:F6")).toEqual([row]);
    expect(host.sheet("Results").charts).toHaveLength(1);
  });

  it("marks a game whose board changed, which fits no curve", async () => {
    const results = await withResults();
    const begun = play(newGame(classic, plainEntrants(2)), [2]);
    await record(results, finish(changeBoard(begun, little)), "one");
    expect(results.list()[1][3]).toBe("Changed in play");
  });

  it("never takes the user's Results sheet, and is not made again by a game", async () => {
    const results = await withResults({ sheets: { Results: [["Spelling test"]] } });
    expect(results.name).toBe("Results 2");
    results.host.user.deleteSheet("Results 2");
    await record(results, wonGame(little), "one");

    expect(results.host.sheetNames).toEqual(["Results", "Results counted"]);
    expect(results.host.values("Results")).toEqual([["Spelling test"]]);
  });
});

describe("listing a game while Excel misbehaves", () => {
  useFakeTime();
  const game = wonGame(little);
  const counts = ({ list }) => list("A2:A400").flat();

  async function sized() {
    const results = await finished(withResults());
    results.host.traffic.reset();
    await finished(record(results, game, "first"));
    return {
      results,
      sizes: results.host.traffic.log.map(({ request }) => request.Actions.length),
    };
  }

  it("lists it once, wherever a batch failed", async () => {
    const { results, sizes } = await sized();
    let games = 1;
    for (const [batch, actions] of sizes.entries()) {
      for (let action = 0; action <= actions; action++) {
        failBatch(results.host, batch, action);
        await finished(record(results, game, `${batch} ${action}`));
        expect(counts(results), `batch ${batch}, action ${action}`).toHaveLength(++games);
      }
    }
  });

  it("lists it once, and keeps a pupil's entry, whichever batch is late", async () => {
    const { results, sizes } = await sized();
    for (const batch of sizes.keys()) {
      delayBatch(results.host, batch);
      await finished(record(results, game, `late ${batch}`));
      results.host.user.type("Results", `A${counts(results).length + 2}`, "999");
      const before = counts(results);
      await wait(LATE_MS);
      expect(counts(results)).toEqual(before);
      expect(before).toHaveLength(1 + 2 * (batch + 1));
    }
  });

  it("gives two panes two rows, or one for the same game", async () => {
    const { results } = await sized();
    const other = classroomOn(await finished(openPane(results.host, "coauthor")));
    results.host.conditions.latency = 100;
    await finished(Promise.all([record(results, game, "a"), record(other, game, "b")]));
    expect(counts(results)).toHaveLength(3);
    await finished(Promise.all([record(results, game, "c", 1), record(other, game, "d", 1)]));
    expect(counts(results)).toHaveLength(4);
  });

  it("clears the games that were played, and no count typed before a late batch", async () => {
    for (let batch = 0; batch < 5; batch++) {
      const { results } = await sized();
      results.host.user.type("Results", "A3", "12");
      delayBatch(results.host, batch);
      await finished(results.queue.run(clearGameSheets));
      expect(results.list("A2:E9")).toEqual([[12, "", "", "", ""]]);
      results.host.user.type("Results", "A2", "9");
      await wait(LATE_MS);
      expect(counts(results)).toEqual([9, 12]);
    }
  });
});

it("keeps version 1's Results for its own board, and hides its curves until the guess", async () => {
  const book = readXlsx(await fs.readFile("test/storage/version-1.xlsx"));
  const classroom = await openClassroom({ book });
  const { host, queue, table } = classroom;
  const curves = () => plotted(host, host.sheet("Results").charts[0]);
  const [rows, before] = [host.values("Results").length, curves()];
  expect(await record(classroom, wonGame(classic))).toContain("no Results sheet");
  expect(await record(classroom, wonGame((await table.read()).setup))).toBeNull();
  expect(host.values("Results")).toHaveLength(rows + 1);

  await queue.run(hideTheory);
  expect(curves()).toEqual(before.slice(0, 1));
  expect(host.sheet("UpDown tally").visibility).toBe("Hidden");
  await queue.run(showTheory);
  expect(curves()).toEqual(before);
});
