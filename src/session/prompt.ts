import { isUnattended, waitsForEveryone } from "../core/game/game";
import { promptFor, type AnswerWay, type GamePress, type GamePrompt } from "../core/game/prompt";
import type { SquareToCount } from "./counting";
import { isPaused, pause } from "./lesson-clock";
import type { Play } from "./play";

/** With the teacher's ticks so far, and the length of its countdown, which is 0 for none. */
export type RoundPrompt = Extract<GamePrompt, { kind: "round" }> & {
  readonly ticked: readonly number[];
  readonly seconds: number;
  readonly isPaused: boolean;
};

/** The one thing to do next: what the game asks, or what showing it asks first. */
export type Prompt =
  | Exclude<GamePrompt, { kind: "round" }>
  | RoundPrompt
  /** "exhausted" is a game that only BOTs play, at its limit of rolls. */
  | { readonly kind: "stop" | "moving" | "bots" | "exhausted" }
  | {
      readonly kind: "faces";
      readonly dice: 1 | 2;
      readonly dieFaces: number;
      readonly canRoll: boolean;
    }
  | ({ readonly kind: "count"; readonly hops: readonly number[] } & SquareToCount);

export type Press =
  | GamePress
  | { readonly on: "roll" | "skip" | "undo" | "again" | "pause" | "rematch" | "play-on" }
  | { readonly on: "ticked" | "skip-turn" | "finish" }
  | { readonly on: "tick"; readonly seat: number }
  | { readonly on: "way"; readonly way: AnswerWay }
  | { readonly on: "tap"; readonly square: number }
  /** Null asks to be shown. */
  | { readonly on: "count"; readonly square: number | null };

export type PromptParts = Pick<Play, "session" | "animator" | "preferences">;

/** Null without a game. */
export function promptOf({ session, animator, preferences }: PromptParts): Prompt | null {
  const [game, phase] = [session.shown.value, session.phase.value];
  if (!game) return null;
  if (phase === "over" || phase === "picking" || phase === "asking") {
    const asked = promptFor(game, preferences.answerWay);
    if (asked.kind !== "round") return asked;
    const seconds = preferences.current.value.countdownSeconds;
    return { ...asked, ticked: session.ticked.value, seconds, isPaused: isPaused(session) };
  }
  if (phase === "exhausted") return { kind: "exhausted" };
  if (phase === "spinning") return { kind: "stop" };
  const count = animator.counting.question.value;
  if (count) return { kind: "count", ...count, hops: animator.counting.counted.value };
  const canRoll = session.canRoll.value;
  if (
    preferences.rollWay(game.setup) === "real" &&
    !isUnattended(game) &&
    !waitsForEveryone(game)
  ) {
    const { dice, dieFaces } = game.setup.rules;
    return { kind: "faces", dice, dieFaces, canRoll };
  }
  return { kind: canRoll ? "roll" : phase === "moving" ? "moving" : "bots" };
}

/** A press that the prompt does not call for does nothing. */
export async function obey(parts: PromptParts & Pick<Play, "games">, press: Press): Promise<void> {
  const { session, animator } = parts;
  switch (press.on) {
    case "faces":
      return promptOf(parts)?.kind === "faces" ? session.press(press) : undefined;
    case "pick":
    case "give":
    case "judge":
    case "show":
      return session.press(press);
    case "roll":
      return session.roll();
    case "skip":
      return session.skip();
    case "undo":
      return session.undo();
    case "pause":
      return pause(session, !isPaused(session));
    case "tick":
      return session.tick(press.seat);
    case "ticked":
      return session.endAnswers();
    case "skip-turn":
      return session.phase.value === "moving" ? undefined : session.rule({ kind: "skip" });
    case "finish":
      return session.rule({ kind: "finish" });
    case "rematch":
      return session.phase.value === "over" ? parts.games.rematch() : undefined;
    case "play-on":
      return session.playOn();
    case "way":
      return parts.preferences.set({ answerWay: press.way });
    case "again":
      return animator.voice.value?.repeat();
    case "tap":
      return animator.counting.tap(press.square);
    case "count":
      return animator.counting.answer(press.square);
  }
}
