import * as v from "valibot";
import { ANSWER_WAYS } from "../../core/game/prompt";
import type { Press } from "../../session/prompt";

// What the big screen tells the pane.

const whole = v.pipe(v.number(), v.integer());

/** With the window's own two: back to the game, and close. */
export type ScreenPress = Press | { readonly on: "game" } | { readonly on: "close" };

const PRESS: v.GenericSchema<ScreenPress> = v.union([
  v.object({ on: v.picklist(["roll", "skip", "undo", "again", "pause", "rematch", "play-on"]) }),
  v.object({ on: v.picklist(["ticked", "skip-turn", "finish"]) }),
  v.object({ on: v.literal("tick"), seat: whole }),
  v.object({ on: v.literal("game") }),
  v.object({ on: v.literal("close") }),
  v.object({ on: v.literal("faces"), faces: v.array(whole) }),
  v.object({ on: v.literal("pick"), face: whole }),
  v.object({ on: v.literal("show") }),
  v.object({ on: v.literal("give"), text: v.string() }),
  v.object({ on: v.literal("judge"), right: v.boolean() }),
  v.object({ on: v.literal("way"), way: v.picklist(ANSWER_WAYS) }),
  v.object({ on: v.literal("tap"), square: whole }),
  v.object({ on: v.literal("count"), square: v.nullable(whole) }),
]);

const TO_PANE = v.union([
  /** It has loaded, or loaded again, and knows nothing. */
  v.object({ kind: v.literal("hello") }),
  v.object({ kind: v.literal("press"), moment: whole, press: PRESS }),
  /** It has shown so many beats of a move. */
  v.object({ kind: v.literal("shown"), id: whole, beats: whole }),
  v.object({ kind: v.literal("echo"), length: whole }),
]);

export type ToPane = v.InferOutput<typeof TO_PANE>;

/** Null for anything else. */
export function readToPane(message: string): ToPane | null {
  try {
    return v.parse(TO_PANE, JSON.parse(message));
  } catch {
    return null;
  }
}

export function bigScreenUrl(): string {
  return new URL("big-screen.html", location.href).href;
}
