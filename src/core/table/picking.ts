import { lastSquare, listJumps, type Size } from "../game/board";
import type { AskOn } from "../game/rules";
import type { Setup } from "../game/setup";
import { findTraps } from "../game/traps";
import type { Question } from "../quiz/question";
import { BOARDS, type NamedBoard } from "./boards";
import { findClashes } from "./check-settings";
import type { Reading } from "./read";
import {
  isSameSetup,
  SETTING_KEYS,
  settingsOf,
  setupOf,
  showSetting,
  type SettingKey,
  type Settings,
} from "./settings";

/**
 * The settings that belong to the board and go with it. All others are the user's.
 */
const BOARD_KEYS: readonly SettingKey[] = ["size", "miss", "bonus"];

const NAMED: readonly NamedBoard[] = Object.values(BOARDS);

/** What picking a board puts on the sheet. */
export interface Picked {
  readonly setup: Setup;
  /** Why the user's rules could not be kept. */
  readonly misfit: string | null;
}

/** `board` under the user's rules and theme, unless it is about its own or hers cannot be played. */
export function pickUnder(hers: Settings, board: Setup): Picked {
  const { offset } = hers;
  const quiz = { ask: askingOn(board.board, hers), right: hers.right };
  const asItIs = { ...board, offset, rules: { ...board.rules, ...quiz } };
  if (bringsRules(board)) return { setup: asItIs, misfit: null };
  const own = settingsOf(board);
  const settings = {
    ...hers,
    ...quiz,
    ...Object.fromEntries(BOARD_KEYS.map((key) => [key, own[key]])),
  };
  const setup = setupOf(settings, listJumps(board.board), board.board.name);
  const misfit = findMisfit(setup);
  return { setup: misfit ? { ...asItIs, theme: hers.theme } : setup, misfit };
}

/** The little board under the rules and theme of `usual`. Null if they cannot be played on it. */
export function quickGameUnder(usual: Setup | null, hasQuestions: boolean): Setup | null {
  if (!usual) return BOARDS.little.setup;
  const hers = settingsOf(usual);
  const { setup, misfit } = pickUnder(
    hasQuestions ? hers : { ...hers, ask: "never" },
    BOARDS.little.setup,
  );
  return misfit ? null : setup;
}

/** A quiz goes on with any board, on those of its squares that the board has. */
export function askingOn(size: Size, { ask }: Settings): AskOn {
  if (typeof ask === "string") return ask;
  const squares = ask.filter((square) => square <= lastSquare(size));
  return squares.length > 0 ? squares : "every";
}

const SQUARE_STEP = 5;

/** The squares that the questions name, or else every fifth. */
export function squaresToAskOn({ size }: Settings, questions: readonly Question[]): number[] {
  const named = new Set(questions.map(({ square }) => square));
  const all = Array.from({ length: lastSquare(size) }, (_, index) => index + 1);
  const own = all.filter((square) => named.has(square));
  const step = Math.min(SQUARE_STEP, all.length);
  return own.length > 0 ? own : all.filter((square) => square % step === 0);
}

/** How a list is most likely meant: on its squares if most of it has them, or else on every move. */
export function likelyAskOn(settings: Settings, questions: readonly Question[]): AskOn {
  const placed = questions.filter(({ square }) => square !== null);
  return placed.length * 2 > questions.length ? squaresToAskOn(settings, placed) : "every";
}

function findMisfit(setup: Setup): string | null {
  const [clash] = findClashes(settingsOf(setup), listJumps(setup.board));
  if (clash) return clash.message.slice(0, clash.message.indexOf(".") + 1);
  const trap = findTraps(setup).at(-1);
  return trap === undefined ? null : `A piece would get stuck on square ${trap}.`;
}

/** Whether this is a built-in board that is about its rules and theme, with just those or a quiz. */
export function bringsRules(setup: Setup): boolean {
  return NAMED.some(({ bringsRules, setup: own }) => {
    const rules = { ...setup.rules, ask: own.rules.ask, right: own.rules.right };
    return bringsRules && isSameSetup(own, { ...setup, rules, offset: own.offset });
  });
}

/** The built-in board with these squares and jumps, whatever the rules and theme. */
export function namedBoardOf({ board }: Setup): NamedBoard | undefined {
  return NAMED.find(({ setup }) => isSameSetup(setup, { ...setup, board }));
}

/** Whether it has anything that the picker could not bring back. */
export function isOwnBoard(setup: Setup): boolean {
  const { board, rules } = setup;
  const isBlank = board.jumps.size === 0;
  return (
    (!isBlank && !namedBoardOf(setup)) || !!board.name || rules.miss.length + rules.bonus.length > 0
  );
}

/** The same text for the same choice of rules and theme. */
export function spellChoices(settings: Settings): string {
  const keys = SETTING_KEYS.filter((key) => key !== "offset" && !BOARD_KEYS.includes(key));
  return keys.map((key) => showSetting(key, settings)).join();
}

/** The sheet's size and rules with no jumps, even while its jumps are wrong. Null if they clash. */
export function blankBoardOf({ settings }: Reading): Setup | null {
  return findClashes(settings).length === 0 ? setupOf(settings, []) : null;
}

/** Whether a board was made for this one's size and rules. */
export function isMadeFor({ board, rules }: Setup, other: Setup): boolean {
  return isSameSetup(other, { ...other, rules, board: { ...board, jumps: other.board.jumps } });
}
