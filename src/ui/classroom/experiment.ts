import { batch, signal } from "@preact/signals";
import { delay } from "es-toolkit";
import { boardLabel } from "../../core/sheets/board-label";
import type { Estimate } from "../../core/sheets/estimates";
import type { Trial } from "../../core/sheets/experiment";
import { estimateOf, type RunFindings } from "../../core/sheets/run";
import { MAX_SEED, type Random } from "../../core/game/random";
import { MAX_ROLLS } from "../../core/odds/simulation";
import { plural } from "../../core/text/english";
import { Calculator } from "../maths/calculator";
import { Replay } from "./replay";

export const MOST_GAMES = 10_000_000;
export const REPEATS = 20;

/** Even a few games take this many frames, so that the class sees the charts grow. */
const FRAMES = 30;
const FRAME_MS = 35;
const REPEAT_MS = 150;
const MOST_ROLLS_IN_FRAME = 10_000_000;

/** A board that can be experimented on, with its exact figures. */
export type Theory = Pick<Trial, "setup" | "distribution" | "exactMean">;

export interface RunRecord extends Estimate {
  readonly label: string;
  readonly seed: number;
}

export interface ExperimentParts {
  readonly random: Random;
  /** 1 is normal speed, and 0 shows only results. */
  pace(): number;
}

/** Runs of games of one piece. What is asked of it is done in order, and its errors are for users. */
export class Experiment {
  /** The run in hand, as far as it has got. */
  readonly run = signal<Trial | null>(null);
  /** The number of games that it is on its way to, while many are being played. */
  readonly goal = signal<number | null>(null);
  /** Whether the intervals are unfolded. */
  readonly showsDeeper = signal(false);
  readonly isRunning = signal(false);
  readonly wasStopped = signal(false);
  readonly replay = new Replay();
  private readonly records = signal<readonly RunRecord[]>([]);

  /** The run that the worker holds. Null if the next game begins a new one. */
  private open: (Pick<RunRecord, "label" | "seed"> & { games: number }) | null = null;
  private work: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private stop = new AbortController();

  constructor(
    private readonly parts: ExperimentParts,
    private readonly calculator: Pick<Calculator, "ask" | "stop" | "progress"> = new Calculator(),
  ) {}

  /** Whether a large board is taking long to get ready. */
  get isPreparing(): boolean {
    return !!this.calculator.progress.value && !this.open;
  }

  /** Every run on this board and rules, the latest last. */
  runsOn({ setup }: Theory): RunRecord[] {
    const label = boardLabel(setup);
    return this.records.value.filter((record) => record.label === label);
  }

  /** Adds games to the run in hand, or begins a run if that one was on another board. */
  add(theory: Theory, games: number): Promise<void> {
    return this.queue(async (stop) => {
      if (this.open?.label !== boardLabel(theory.setup)) this.open = null;
      await this.play(theory, games, stop);
    });
  }

  /** A new run of so many games. */
  start(theory: Theory, games: number, seed: number | null): Promise<void> {
    return this.queue(async (stop) => {
      checkSize(theory, games);
      await this.begin(theory, seed ?? this.parts.random());
      await this.play(theory, games, stop);
    });
  }

  /** More runs as long as the one in hand. They take the seeds after its own, to be repeatable. */
  repeat(theory: Theory): Promise<void> {
    return this.queue(async (stop) => {
      const first = this.run.value;
      if (!first) return;
      for (let count = 1; count <= REPEATS && !stop.aborted; count++) {
        const frame = delay(REPEAT_MS * Math.min(1, this.parts.pace()));
        await this.begin(theory, (first.seed + count) % (MAX_SEED + 1));
        await this.playMany(theory, first.summary.games, 1, stop);
        await frame;
      }
    });
  }

  /** Ends the run in hand, whose interval stays among the earlier ones. */
  newRun(): Promise<void> {
    return this.queue(async () => {
      this.open = null;
      this.run.value = null;
      this.replay.clear();
    });
  }

  forgetEarlierRuns(): void {
    const { run } = this;
    this.records.value = run.value ? this.records.value.slice(-1) : [];
  }

  /** Drops what is waiting, and keeps the games played so far. */
  cancel(): void {
    this.stop.abort();
    this.stop = new AbortController();
    this.replay.skip();
    if (this.isPreparing) this.calculator.stop();
  }

  private queue(task: (stop: AbortSignal) => Promise<void>): Promise<void> {
    const stop = this.stop.signal;
    this.replay.skip();
    this.waiting++;
    this.isRunning.value = true;
    const done = this.work.then(async () => {
      try {
        if (stop.aborted) return;
        this.wasStopped.value = false;
        await task(stop);
      } finally {
        this.goal.value = null;
        this.isRunning.value = --this.waiting > 0;
      }
    });
    this.work = done.catch(() => {});
    return done;
  }

  private async begin({ setup }: Theory, seed: number): Promise<void> {
    this.open = null;
    const answer = await this.calculator.ask((maths) => maths.startRun(setup, seed));
    if (answer !== null) this.open = { label: boardLabel(setup), seed, games: 0 };
  }

  private async play(theory: Theory, games: number, stop: AbortSignal): Promise<void> {
    if (!this.open && !stop.aborted) await this.begin(theory, this.parts.random());
    if (!this.open) return;
    checkSize(theory, this.open.games + games);
    if (games > 1) return this.playMany(theory, games, FRAMES, stop);
    const [game, findings] = (await this.ask((maths) => maths.watchGame())) ?? [];
    if (!game || !findings) return;
    const isAwaited = this.waiting > 1 || stop.aborted;
    await this.replay.show(theory.setup, game, isAwaited ? 0 : this.parts.pace());
    this.publish(theory, findings);
  }

  private async playMany(
    theory: Theory,
    games: number,
    frames: number,
    stop: AbortSignal,
  ): Promise<void> {
    const { open } = this;
    if (!open) return;
    const goal = (this.goal.value = open.games + games);
    this.replay.clear();
    while (this.open && open.games < goal) {
      const isPaced = frames > 1 && this.waiting === 1 && this.parts.pace() > 0;
      const frame = isPaced && delay(FRAME_MS);
      const next = isPaced ? Math.min(goal, open.games + Math.ceil(games / frames)) : goal;
      const findings = await this.ask((maths) => maths.playTo(next, MOST_ROLLS_IN_FRAME));
      if (findings) this.publish(theory, findings);
      await frame;
      if (stop.aborted) break;
    }
    this.wasStopped.value = open.games < goal;
  }

  /** After a failure the worker's run cannot be trusted, so the next game begins another. */
  private readonly ask: Calculator["ask"] = (question) =>
    this.calculator.ask(question).catch((error: unknown) => {
      this.open = null;
      throw error;
    });

  private publish(theory: Theory, findings: RunFindings): void {
    if (!this.open) return;
    const { label, seed } = this.open;
    this.open.games = findings.summary.games;
    // A seed that is used again gives the same games, and so is no second run.
    const others = this.records.value.filter((each) => each.label !== label || each.seed !== seed);
    batch(() => {
      this.run.value = { ...theory, ...findings, seed };
      this.records.value = [...others, { label, seed, ...estimateOf(findings.summary) }];
    });
  }
}

function checkSize({ exactMean }: Theory, games: number): void {
  const most = Math.min(MOST_GAMES, Math.floor(MAX_ROLLS / exactMean));
  if (games > most) {
    throw new Error(`A run on this board holds at most ${plural(most, "game")}. Start a new one.`);
  }
}
