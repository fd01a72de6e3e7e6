import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { figuresOf } from "../../src/core/sheets/figures";
import { GrowingRun } from "../../src/core/sheets/run";
import { Experiment } from "../../src/ui/classroom/experiment";
import { classic, withRules } from "../odds/boards";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function theoryOf(setup) {
  const { distribution, analysis } = figuresOf(setup, 1);
  return { setup: { ...classic, ...setup }, distribution, exactMean: analysis.rolls.mean };
}

const theory = theoryOf(classic);
const other = theoryOf(withRules(classic, { overshoot: "win" }));

/** With the worker's part played on this thread. Its runs take the seeds 100, 200… */
function open() {
  let [run, seed] = [null, 0];
  const maths = {
    startRun: async (setup, given) => void (run = new GrowingRun(setup, given)),
    playTo: async (games, rolls) => (run.playTo(games, rolls), run.findings()),
    watchGame: async () => [run.watchGame(), run.findings()],
  };
  const calculator = { ask: (question) => question(maths), stop() {}, progress: {} };
  const experiment = new Experiment({ random: () => (seed += 100), pace: () => 1 }, calculator);
  const runs = (on = theory) => experiment.runsOn(on).map((each) => [each.seed, each.games]);
  return { experiment, runs, maths };
}

async function done(...work) {
  await Promise.all([...work, vi.runAllTimersAsync()]);
}

it("adds every press to one run, however quickly they come", async () => {
  const { experiment, runs } = open();
  await done(...[1, 1, 10, 1000, 1].map((games) => experiment.add(theory, games)));
  const whole = new GrowingRun(classic, 100);
  whole.playTo(1013);
  expect(experiment.run.value).toMatchObject(whole.findings());
  expect(runs()).toEqual([[100, 1013]]);
  expect(experiment.replay.view.value).toMatchObject({ game: { number: 1013 }, step: null });
  expect(experiment.isRunning.value).toBe(false);
});

it("counts a shown game when it ends, also if it is skipped", async () => {
  const { experiment, runs } = open();
  const adding = experiment.add(theory, 1);
  await vi.advanceTimersByTimeAsync(1000);
  expect(experiment.replay.view.value.step.square).toBeGreaterThan(0);
  expect(runs()).toEqual([]);
  experiment.cancel();
  await adding;
  expect(runs()).toEqual([[100, 1]]);
});

it("keeps the games played before Cancel, and goes on from them", async () => {
  const { experiment, runs } = open();
  const work = [experiment.start(theory, 3000, 7), experiment.add(theory, 1000)];
  await done(...work);
  const adding = experiment.add(theory, 3000);
  await vi.advanceTimersByTimeAsync(50);
  experiment.cancel();
  await done(adding);
  expect([runs(), experiment.wasStopped.value]).toEqual([[[7, 4200]], true]);
  await done(experiment.add(theory, 10));
  expect([runs(), experiment.wasStopped.value]).toEqual([[[7, 4210]], false]);
});

it("keeps earlier runs, each with its own board, and a seed only once", async () => {
  const { experiment, runs } = open();
  await done(experiment.add(theory, 10), experiment.newRun(), experiment.add(theory, 10));
  await done(experiment.add(other, 10), experiment.add(theory, 10));
  await done(experiment.start(theory, 50, 200));
  expect(runs(other)).toEqual([[300, 10]]);
  expect(runs()).toEqual([
    [100, 10],
    [400, 10],
    [200, 50],
  ]);
  experiment.forgetEarlierRuns();
  expect(runs()).toEqual([[200, 50]]);
});

it("goes on with a run when only the board’s looks have changed", async () => {
  const { experiment, runs } = open();
  const restyled = { ...theory, setup: { ...classic, theme: "playground" } };
  await done(experiment.add(theory, 10), experiment.add(restyled, 10));
  expect(runs()).toEqual([[100, 20]]);
});

it("repeats a run twenty times, with the seeds after its own", async () => {
  const { experiment, runs } = open();
  await done(experiment.start(theory, 30, 2 ** 32 - 1), experiment.repeat(theory));
  expect(runs().slice(1)).toEqual(Array.from({ length: 20 }, (_, seed) => [seed, 30]));
});

it("refuses a run that is too long, and loses nothing", async () => {
  const { experiment, runs } = open();
  await done(experiment.add(theory, 10));
  await expect(experiment.add(theory, 10_000_000)).rejects.toThrow("at most 10,000,000 games");
  await done(experiment.add(theory, 10));
  expect(runs()).toEqual([[100, 20]]);
});

it("begins a new run after the worker has failed", async () => {
  const { experiment, runs, maths } = open();
  await done(experiment.add(theory, 10));
  vi.spyOn(maths, "playTo").mockRejectedValueOnce(new Error("Broken"));
  await expect(experiment.add(theory, 10)).rejects.toThrow("Broken");
  await done(experiment.add(theory, 10));
  expect(runs()).toEqual([
    [100, 10],
    [200, 10],
  ]);
});
