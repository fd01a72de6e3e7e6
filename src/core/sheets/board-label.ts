import { lastSquare, listJumps } from "../game/board";
import { RULE_NAMES, uncoveredRules, BASIC_RULES, type RuleCoverage } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { shortCode } from "../text/short-code";
import { BOARDS } from "../table/boards";

/**
 * The rules that every label is made from. Results sheets hold those labels, so a new rule is
 * `false` here: it then counts only where it is off its default.
 */
const IN_EVERY_LABEL: RuleCoverage = {
  ...BASIC_RULES,
  ask: false,
  right: false,
  three: false,
  miss: false,
  bonus: false,
  moveBy: false,
};

/** The same for any two games that obey the same odds, and unlike any number. */
export function boardLabel({ board, rules }: BoardAndRules): string {
  const all = [
    ...RULE_NAMES.filter((name) => IN_EVERY_LABEL[name]).map((name) => rules[name]),
    ...uncoveredRules(IN_EVERY_LABEL, rules).map((name) => [name, rules[name]]),
  ];
  return `${lastSquare(board)} squares #${shortCode(JSON.stringify([listJumps(board), all]))}`;
}

/** What people call it. */
export function boardTitle(setup: BoardAndRules): string {
  const layout = ({ board }: BoardAndRules): string =>
    JSON.stringify([lastSquare(board), listJumps(board)]);
  const named = Object.values(BOARDS).find((each) => layout(each.setup) === layout(setup));
  return setup.board.name ?? named?.title ?? `your board of ${lastSquare(setup.board)} squares`;
}
