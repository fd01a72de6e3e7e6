import * as v from "valibot";
import { listJumps, SIDE_LIMITS } from "../game/board";
import { DIE_FACE_LIMITS, OVERSHOOTS } from "../game/rules";
import { OFFSET_LIMITS, THEMES, type Setup } from "../game/setup";
import { readTable } from "../table/read";
import { gridOf, writeTable } from "../table/write";

export function wholeNumber(limits: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(limits.min), v.maxValue(limits.max));
}

const trigger = v.union([v.literal("doubles"), v.pipe(v.array(v.number()), v.readonly())]);

export const SetupRecord = v.object({
  columns: wholeNumber(SIDE_LIMITS),
  rows: wholeNumber(SIDE_LIMITS),
  jumps: v.array(v.pipe(v.strictTuple([v.number(), v.number()]), v.readonly())),
  rules: v.object({
    dieFaces: wholeNumber(DIE_FACE_LIMITS),
    dice: v.picklist([1, 2]),
    weights: v.nullable(v.pipe(v.array(v.number()), v.readonly())),
    start: v.picklist([0, 1]),
    enterOn: trigger,
    overshoot: v.picklist(OVERSHOOTS),
    againOn: trigger,
    hit: v.boolean(),
    chain: v.boolean(),
  }),
  offset: wholeNumber(OFFSET_LIMITS),
  theme: v.picklist(THEMES),
});
export type SetupRecord = v.InferOutput<typeof SetupRecord>;

export function makeSetupRecord({ board, rules, offset, theme }: Setup): SetupRecord {
  return {
    columns: board.columns,
    rows: board.rows,
    jumps: listJumps(board),
    rules,
    offset,
    theme,
  };
}

/** Null unless it would pass as an UpDown sheet: there is one judge of set-ups, the table reader. */
export function parseSetupRecord({ columns, rows, jumps, ...rest }: SetupRecord): Setup | null {
  const setup = { ...rest, board: { columns, rows, jumps: new Map(jumps) } };
  return readTable(gridOf(writeTable(setup))).setup && setup;
}
