import { describe, expect, it } from "vitest";
import { newGame, play, undoRoll } from "../../src/core/game/game";
import { plainEntrants } from "../../src/core/game/players";
import { storyOf } from "../../src/core/game/story";
import { rollDistribution } from "../../src/core/odds/lengths";
import { boardLabel } from "../../src/core/classroom/results";
import { recordResult } from "../../src/taskpane/classroom/record-result";
import { classic, failBatch, finish, little, openClassroom, wonGame } from "./workbook";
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
    await recordResult(results, game, "one");

    const rolls = storyOf(game, game.places[0]).rolls;
    expect(rolls).toBeLessThan(game.rolls);
    expect(results.list()).toEqual([HEADER, [rolls, 3, "=1+1", boardLabel(little), code]]);
    expect(results.host.cell("Results", "C2").formula).toBeUndefined();
  });

  it("lists a game once, however often it ends", async () => {
    const results = await withResults();
    const game = wonGame(little, plainEntrants(3));
    await recordResult(results, game, "one");
    const listed = results.list();
    for (const again of [game, finish(undoRoll(game), 9), finish(playOn(game))]) {
      await recordResult(results, again, "one");
    }
    expect(results.list()).toEqual(listed);

    await recordResult(results, finish(playOn(game)), "two");
    expect(results.list()[2]).toEqual([...listed[1].slice(0, 4), code]);
  });

  it("lists it once when the batch that wrote it is reported as failed", async () => {
    const results = await withResults();
    const { host } = results;
    host.traffic.reset();
    await recordResult(results, wonGame(little), "one");
    const writing = host.traffic.log.findIndex(({ wrote }) => wrote);

    failBatch(host, writing, host.traffic.log[writing].request.Actions.length);
    await recordResult(results, wonGame(little), "two");
    expect(host.traffic.log.filter(({ error }) => error)).toHaveLength(1);
    expect(results.list()).toHaveLength(3);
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
    host.user.type("Results", "D5", '=""');
    const before = host.values("Results", "A1:F5");
    await recordResult(results, wonGame(little), "one");
    await results.book.showResults(little, rollDistribution(little));

    expect(host.values("Results", "A1:F5")).toEqual(before);
    const row = [expect.any(Number), "", 2, expect.any(String), boardLabel(little), code];
    expect(host.values("Results", "A6:F6")).toEqual([row]);
    expect(host.sheet("Results").charts).toHaveLength(1);
  });

  it("marks a game whose board changed, which fits no curve", async () => {
    const results = await withResults();
    const begun = play(newGame(classic, plainEntrants(2)), [2]);
    await recordResult(results, finish(changeBoard(begun, little)), "one");
    expect(results.list()[1][3]).toBe("Changed in play");
  });

  it("never takes the user's Results sheet, and is not made again by a game", async () => {
    const results = await withResults({ sheets: { Results: [["Spelling test"]] } });
    expect(results.name).toBe("Results 2");
    results.host.user.deleteSheet("Results 2");
    await recordResult(results, wonGame(little), "one");

    expect(results.host.sheetNames).toEqual(["Results", "UpDown tally"]);
    expect(results.host.values("Results")).toEqual([["Spelling test"]]);
  });
});
