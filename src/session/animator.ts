import { signal, type ReadonlySignal } from "@preact/signals";
import { effect, untracked } from "@preact/signals-core";
import { delay } from "es-toolkit";
import { isLadder } from "../core/game/board";
import { playerAt, type Game, type Roll } from "../core/game/game";
import type { Beat, Cue, ShownRoll } from "../core/scene/beats";
import type { Speed } from "../core/storage/preferences";
import type { LivePreferences } from "./preferences";
import { FRAME_MS } from "./animate";
import { Counting } from "./counting";
import type { Drawing } from "./drawing";

/** What play needs from the device that it runs on. */
export interface SoundAndMotion {
  playSound(cue: Cue): void;
  prefersStillness(): boolean;
}

/** What reads a game aloud, while something does. */
export interface Voice {
  readonly isSpeaking: ReadonlySignal<boolean>;
  /** Says the remarks, and then has each hop shown as it says its number. */
  countHops(
    remarks: readonly string[],
    hops: readonly Beat[],
    stop: AbortSignal,
    show: (hops: readonly Beat[]) => Promise<void>,
  ): Promise<void>;
  /** Reads again what the game waits for. */
  repeat(): void;
}

/** Whether the dice tumble, lie as they were thrown, or were seen before a pick or an answer. */
export type DiceShow = "tumbles" | "lies" | "closes";

export const PACE: Record<Speed, number> = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };
const COUNTING_PACE = 2.8;
const QUARTER_TURN_MS = 120;

/** Animates a roll that has already been decided, on the sheet and in the pane. */
export class Animator {
  /** The pane's dice: "spinning" while they are in the air, then the roll that is being shown. */
  readonly dice = signal<"spinning" | Roll | null>(null);
  readonly counting = new Counting();
  readonly voice = signal<Voice | null>(null);
  /** Not before the child has answered: a second press of Space would skip the question. */
  isSkippable = true;

  constructor(
    private readonly drawing: Drawing,
    private readonly preferences: LivePreferences,
    private readonly device: SoundAndMotion,
  ) {}

  /** Whether there is nothing to animate: the roll is then a single batch. */
  isInstant(shownRoll: ShownRoll): boolean {
    return this.preferences.current.value.speed === "instant" && !this.asksChild(shownRoll);
  }

  /** Of a throw that is left open, it shows only the dice. */
  async showRoll(
    shownRoll: ShownRoll,
    dice: DiceShow,
    stop: AbortSignal,
    onCounted: () => void,
  ): Promise<void> {
    const { before, roll, after } = shownRoll;
    const pace = PACE[this.preferences.current.value.speed];
    const { scenes } = this.drawing;
    const asks = this.asksChild(shownRoll);
    if (!playerAt(before, roll.seat).bot) this.counting.clear();
    if (this.isInstant(shownRoll)) return this.sound(after.pending ? "die" : chiefCue(shownRoll));
    this.isSkippable = !asks;

    const thrown =
      dice === "closes"
        ? []
        : scenes.throwBeats(shownRoll).slice(dice === "tumbles" && pace > 0 ? 0 : 1);
    // The pane's dice keep their own time, so that they answer however slow the host is.
    this.dice.value = thrown.length > 1 ? "spinning" : roll;
    const landing = setTimeout(
      () => (this.dice.value = roll),
      (thrown[0]?.milliseconds ?? 0) * pace,
    );
    stop.addEventListener("abort", () => clearTimeout(landing));

    await this.run(before, thrown, pace, stop);
    if (after.pending) return clearTimeout(landing);
    if (roll.right !== null && !stop.aborted) this.sound(roll.right ? "right" : "wrong");
    await this.run(before, scenes.answerBeats(shownRoll), pace, stop);
    const remarks = asks ? await this.askToCount(shownRoll, stop) : [];
    if (asks && !stop.aborted) {
      this.isSkippable = true;
      onCounted();
    }
    const moves = scenes.moveBeats(shownRoll);
    const hops = moves.filter((beat) => beat.square !== undefined);
    const showHops = (some: readonly Beat[]): Promise<void> =>
      this.run(before, some, asks ? COUNTING_PACE : pace, stop, ({ square }) => {
        if (asks && square) this.counting.add(square);
      });
    const voice = this.voice.value;
    if (voice) await voice.countHops(remarks, hops, stop, showHops);
    else if (asks) await showHops(hops);
    await this.run(before, voice || asks ? moves.slice(hops.length) : moves, pace, stop);
    const ending = squareCue(shownRoll);
    if (ending && !stop.aborted) this.sound(ending);
    clearTimeout(landing);
  }

  /** What no throw has done. A game that the teacher ends is celebrated. */
  async showChange(after: Game, stop: AbortSignal): Promise<void> {
    const pace = PACE[this.preferences.current.value.speed];
    if (pace === 0) return after.over ? this.sound("win") : undefined;
    this.isSkippable = true;
    if (after.over) return this.celebrate(after, stop);
    await this.run(after, this.drawing.scenes.changeBeats(after), pace, stop);
  }

  /** A move that was skipped still gets its fanfare. */
  async celebrate(won: Game, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return this.sound("win");
    const pace = Math.min(1, PACE[this.preferences.current.value.speed]);
    await this.run(won, this.drawing.scenes.celebrationBeats(won), pace, stop);
  }

  /** Keeps the dice turning until it is stopped. */
  async spin(game: Game, stop: AbortSignal): Promise<void> {
    this.dice.value = "spinning";
    this.sound("die");
    const { scenes } = this.drawing;
    const sentence = scenes.askToStop(game);
    for (const began = performance.now(); !stop.aborted;) {
      const pose = this.device.prefersStillness()
        ? scenes.atRest(game)
        : scenes.spinning(game, (performance.now() - began) / QUARTER_TURN_MS);
      await Promise.all([this.drawing.frame(game, { ...pose, sentence }), delay(FRAME_MS)]);
    }
  }

  asksChild({ before, roll, after }: ShownRoll): boolean {
    const isOn = this.preferences.current.value.countYourself;
    return isOn && !after.pending && !playerAt(before, roll.seat).bot && Counting.suits(roll);
  }

  /** The board follows each tap and hint. */
  private async askToCount(shownRoll: ShownRoll, stop: AbortSignal): Promise<string[]> {
    const { counting, drawing } = this;
    const { before, roll } = shownRoll;
    const unfollow = effect(() => {
      const [question, hops] = [counting.question.value, counting.counted.value];
      if (question)
        untracked(
          () => void drawing.frame(before, drawing.scenes.counting(shownRoll, question, hops)),
        );
    });
    return counting.ask(before.setup, roll, stop).finally(unfollow);
  }

  private run(
    game: Game,
    beats: readonly Beat[],
    pace: number,
    stop: AbortSignal,
    onBeat?: (beat: Beat) => void,
  ): Promise<void> {
    return this.drawing.play(
      game,
      this.device.prefersStillness() ? beats.map(withoutMotion) : beats,
      {
        pace,
        stop,
        onBeat: (beat) => {
          if (beat.cue) this.sound(beat.cue);
          onBeat?.(beat);
        },
      },
    );
  }

  private sound(cue: Cue): void {
    if (!this.preferences.current.value.muted) this.device.playSound(cue);
  }
}

/** The sound of a square that costs a turn or gives a roll, and of three in a row. */
function squareCue({ roll, before }: ShownRoll): Cue | null {
  if (roll.missesTurn || roll.advance === "third-in-a-row") return "miss";
  return roll.again && before.setup.rules.bonus.includes(roll.to) ? "bonus" : null;
}

function chiefCue(shownRoll: ShownRoll): Cue {
  const { won, hitSeats, jumps, right } = shownRoll.roll;
  const jump = jumps.at(-1);
  if (won) return "win";
  if (hitSeats.length > 0) return "hit";
  if (jump) return isLadder(jump) ? "ladder" : "snake";
  if (right !== null) return right ? "right" : "wrong";
  return squareCue(shownRoll) ?? "step";
}

/** For reduced motion: things are only ever seen where they end up, a square at a time. */
function withoutMotion(beat: Beat): Beat {
  return { ...beat, poseAt: () => beat.poseAt(1) };
}
