import * as v from "valibot";
import { lastSquare, listJumps, LONGEST_BOARD_NAME, SIDE_LIMITS, type Board } from "../game/board";
import {
  ASK_WAYS,
  DEFAULT_RULES,
  DIE_FACE_LIMITS,
  isOn,
  MOVE_BYS,
  OVERSHOOTS,
  questionSquares,
  RIGHT_LIMITS,
  THREES,
  type Rules,
  type Trigger,
} from "../game/rules";
import { OFFSET_LIMITS, THEMES, type BoardAndRules, type Setup } from "../game/setup";

export function wholeNumber(limits: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(limits.min), v.maxValue(limits.max));
}

const numbers = v.pipe(v.array(v.number()), v.readonly());
const trigger = v.union([v.literal("doubles"), numbers]);

export const SetupRecord = v.object({
  columns: wholeNumber(SIDE_LIMITS),
  rows: wholeNumber(SIDE_LIMITS),
  jumps: v.array(v.pipe(v.strictTuple([v.number(), v.number()]), v.readonly())),
  name: v.optional(v.pipe(v.string(), v.maxLength(2 * LONGEST_BOARD_NAME))),
  rules: v.object({
    dieFaces: wholeNumber(DIE_FACE_LIMITS),
    dice: v.picklist([1, 2]),
    weights: v.nullable(numbers),
    start: v.picklist([0, 1]),
    enterOn: trigger,
    overshoot: v.picklist(OVERSHOOTS),
    againOn: trigger,
    hit: v.boolean(),
    chain: v.boolean(),
    // Version 1 has none of these.
    ask: v.optional(v.union([v.picklist(ASK_WAYS), numbers]), DEFAULT_RULES.ask),
    right: v.optional(wholeNumber(RIGHT_LIMITS), DEFAULT_RULES.right),
    three: v.optional(v.picklist(THREES), DEFAULT_RULES.three),
    miss: v.optional(numbers, []),
    bonus: v.optional(numbers, []),
    moveBy: v.optional(v.picklist(MOVE_BYS), DEFAULT_RULES.moveBy),
  } satisfies Record<keyof Rules, v.GenericSchema>),
  offset: wholeNumber(OFFSET_LIMITS),
  theme: v.picklist(THEMES),
});
export type SetupRecord = v.InferOutput<typeof SetupRecord>;

export function makeSetupRecord({ board, rules, offset, theme }: Setup): SetupRecord {
  return {
    columns: board.columns,
    rows: board.rows,
    jumps: listJumps(board),
    ...(board.name && { name: board.name }),
    rules,
    offset,
    theme,
  };
}

/**
 * Null if play could hang or break on it. Traps are allowed. These checks are apart from the table
 * reader's on purpose: that may grow stricter, but what was once saved must always open.
 */
export function parseSetupRecord({
  columns,
  rows,
  jumps,
  name,
  ...rest
}: SetupRecord): Setup | null {
  const setup = { ...rest, board: { columns, rows, jumps: new Map(jumps), ...(name && { name }) } };
  return areJumpsSound(setup.board) && areRulesSound(setup) && areSquaresSound(setup)
    ? setup
    : null;
}

function isFromOneTo(highest: number, number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= highest;
}

function areJumpsSound(board: Board): boolean {
  const last = lastSquare(board);
  return [...board.jumps].every(
    ([from, to]) => isFromOneTo(last - 1, from) && isFromOneTo(last, to) && from !== to,
  );
}

function areRulesSound({ board, rules }: BoardAndRules): boolean {
  const { dieFaces, dice, weights, start, enterOn, againOn, chain } = rules;
  const fitsDice = (trigger: Trigger): boolean =>
    trigger === "doubles" ? dice === 2 : trigger.every((face) => isFromOneTo(dieFaces, face));
  return (
    dieFaces * dice <= lastSquare(board) &&
    (weights === null || areWeightsSound(weights, dieFaces)) &&
    fitsDice(enterOn) &&
    fitsDice(againOn) &&
    !(start !== 0 && isOn(enterOn)) &&
    !(rules.moveBy === "either" && dice === 1) &&
    !(chain && hasLoop(board))
  );
}

function areSquaresSound({ board, rules }: BoardAndRules): boolean {
  const last = lastSquare(board);
  return (
    questionSquares(rules).every((square) => isFromOneTo(last, square)) &&
    [...rules.miss, ...rules.bonus].every((square) => isFromOneTo(last - 1, square))
  );
}

function areWeightsSound(weights: readonly number[], dieFaces: number): boolean {
  return (
    weights.length === dieFaces &&
    weights.every((weight) => Number.isFinite(weight) && weight >= 0) &&
    weights.some((weight) => weight > 0)
  );
}

function hasLoop({ jumps }: Board): boolean {
  const walkedFrom = new Map<number, number>();
  return [...jumps.keys()].some((first) => {
    let square: number | undefined = first;
    for (; square !== undefined && !walkedFrom.has(square); square = jumps.get(square)) {
      walkedFrom.set(square, first);
    }
    return square !== undefined && walkedFrom.get(square) === first;
  });
}
