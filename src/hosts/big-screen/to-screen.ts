import * as v from "valibot";
import { ANSWER_WAYS } from "../../core/game/prompt";
import { HINTS, VERDICTS } from "../../core/quiz/answers";
import { THEMES } from "../../core/game/setup";
import { LANGUAGE_TAGS } from "../../core/text/languages";
import type { Prompt } from "../../session/prompt";

// What the pane tells the big screen. It knows no rules: it is told what to draw and what to offer.

const { number, string, boolean, array, object, literal, nullable, optional } = v;
const list = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<readonly v.InferOutput<Item>[]> =>
  array(item) as v.GenericSchema<readonly v.InferOutput<Item>[]>;

const PICTURE = object({ svg: string(), width: number(), height: number() });
const BOX = object({ x: number(), y: number(), width: number(), height: number() });
const PLACED = { name: string(), words: string(), box: nullable(BOX), turned: optional(number()) };

/** A look is left out if the sprite still has the one last sent. That of a text is null. */
const SPRITE = object({
  ...PLACED,
  span: optional(number()),
  look: optional(nullable(PICTURE)),
});
const SCENE = object({
  cells: object({ columns: number(), rows: number(), offset: number() }),
  theme: v.picklist(THEMES),
  sprites: list(SPRITE),
});

/** Each frame has the sprites that differ from the scene's. The frames are evenly spread. */
const BEAT = object({ milliseconds: number(), frames: list(list(object(PLACED))) });

const QUESTION = object({
  roll: number(),
  text: string(),
  topic: string(),
  choices: list(string()),
  way: v.picklist(ANSWER_WAYS),
  hasAnswer: boolean(),
  answer: nullable(string()),
  stake: string(),
  reply: nullable(
    object({ text: string(), verdict: v.picklist(VERDICTS), hint: optional(v.picklist(HINTS)) }),
  ),
});

const PICK = object({ face: number(), outcome: string(), square: number(), to: number() });

const PROMPT: v.GenericSchema<Prompt> = v.variant("kind", [
  object({ kind: literal("roll") }),
  object({ kind: v.picklist(["stop", "moving", "bots", "exhausted"]) }),
  object({
    kind: literal("faces"),
    dice: v.picklist([1, 2]),
    dieFaces: number(),
    canRoll: boolean(),
  }),
  object({
    kind: literal("count"),
    from: number(),
    steps: number(),
    hint: nullable(string()),
    hops: list(number()),
  }),
  object({ kind: literal("pick"), picks: list(PICK), dieFaces: number() }),
  object({ kind: literal("question"), question: QUESTION }),
  object({
    kind: literal("round"),
    question: QUESTION,
    answerers: list(object({ seat: number(), name: string() })),
    ticked: list(number()),
    seconds: number(),
    isPaused: boolean(),
  }),
  object({ kind: literal("over"), nextPlace: nullable(number()) }),
]);

const PANEL = object({
  /** A press names it, and counts only if nothing has happened since. */
  moment: number(),
  language: v.picklist(LANGUAGE_TAGS),
  /** Null without a game. */
  prompt: nullable(PROMPT),
  isAway: boolean(),
  standings: list(object({ name: string(), square: number(), isCurrent: boolean() })),
  counted: object({ remark: string(), squares: list(number()) }),
  coaching: string(),
  canUndo: boolean(),
  hasVoice: boolean(),
  /** Null once the game is over. */
  isPaused: nullable(boolean()),
  clock: nullable(
    object({ secondsLeft: number(), runningSince: nullable(number()), isPaused: boolean() }),
  ),
  warning: nullable(string()),
});

/** A chart's elements, or a text. */
export type Markup =
  string | { tag: string; attributes: Record<string, string>; children: readonly Markup[] };

// Nothing that can fetch, link or run.
const TAGS =
  /^(div|p|span|b|bdi|img|image|ul|ol|li|svg|g|title|text|tspan|line|rect|circle|path|poly(line|gon))$/;
const ATTRIBUTES =
  /^(class|role|alt|aria-[a-z]+|viewBox|preserveAspectRatio|transform|points|d|c?[xy][12]?|r[xy]?|width|height|text-anchor|(fill|stroke)(-[a-z]+)?)$/;

const MARKUP: v.GenericSchema<Markup> = v.union([
  string(),
  v.pipe(
    object({
      tag: string(),
      attributes: v.record(string(), string()),
      children: list(v.lazy(() => MARKUP)),
    }),
    v.transform(({ tag, attributes, children }): Markup => {
      const kept = Object.entries(attributes).filter(([name, value]) =>
        name === "src" || name === "href" ? value.startsWith("data:image/") : ATTRIBUTES.test(name),
      );
      return TAGS.test(tag) ? { tag, attributes: Object.fromEntries(kept), children } : "";
    }),
  ),
]);
const CHART = object({ title: string(), markup: MARKUP });

export const TO_SCREEN = v.pipe(
  string(),
  v.parseJson(),
  v.variant("kind", [
    object({ kind: literal("scene"), scene: nullable(SCENE) }),
    object({ kind: literal("move"), id: number(), scene: SCENE, beats: list(BEAT) }),
    object({ kind: literal("panel"), panel: PANEL }),
    object({ kind: literal("chart"), chart: nullable(CHART) }),
    /** For Check my Excel. */
    object({ kind: literal("echo"), text: string() }),
  ]),
);

export type ToScreen = v.InferOutput<typeof TO_SCREEN>;
export type SentScene = v.InferOutput<typeof SCENE>;
export type SentBeat = v.InferOutput<typeof BEAT>;
export type SentChart = v.InferOutput<typeof CHART>;
export type Panel = v.InferOutput<typeof PANEL>;
