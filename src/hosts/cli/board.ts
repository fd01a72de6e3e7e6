import { InvalidArgumentError, Option, type Command } from "commander";
import { gridOf } from "../../core/table/grid";
import type { Note } from "../../core/table/problem";
import { BadFile } from "../../files/bad-file";
import { readBoardFile } from "../../files/board-file";
import { lastSquare } from "../../core/game/board";
import { RULE_SETS, type RuleSetName } from "../../core/game/rules";
import type { Setup } from "../../core/game/setup";
import { listWords, plural } from "../../core/text/english";
import { BOARDS, isBoardName } from "../../core/table/boards";
import { findClashes } from "../../core/table/check-settings";
import { readTable, type Reading } from "../../core/table/read";
import { DEFAULT_SETTINGS, parseSetting, SETTING_KEYS, SETTINGS } from "../../core/table/settings";
import type { SettingKey, Settings } from "../../core/table/settings";
import { writeTable } from "../../core/table/write";
import { BadInput, type Terminal } from "./terminal";

const BOARD_NAMES = Object.keys(BOARDS);
const MOST_LISTED = 50;

/** Adds a command that takes a BOARD and the flags that override its settings. */
export function boardCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("[board]", `${BOARD_NAMES.join(", ")}, or a .csv or .xlsx file`, "classic");
  const options = [
    new Option("--rules <name>", "a named rule set").choices(Object.keys(RULE_SETS)),
    ...SETTING_KEYS.flatMap(optionsFor),
    new Option("--questions <file>", "A .csv or .xlsx of questions, in place of the board's own."),
  ];
  for (const option of options) command.addOption(option.helpGroup("Board and rules:"));
  return command;
}

function optionsFor(key: SettingKey): Option[] {
  const { flag, label, help, expects, meant } = SETTINGS[key];
  if (!flag) return [];
  if (typeof DEFAULT_SETTINGS[key] === "boolean") {
    return [new Option(`--${flag}`, help), new Option(`--no-${flag}`, `Switches ${label} off.`)];
  }
  // A shell would split a list at its spaces.
  const values = expects.replace(/(?<=\d) (?=\d)/g, ",");
  // Commander would turn a parsed null into "", so the text is kept and parsed again later.
  const check = (text: string): string => {
    if (parseSetting(key, text) !== undefined) return text;
    throw new InvalidArgumentError(`Give ${meant?.(text) ?? values}.`);
  };
  return [new Option(`--${flag} <value>`, `${help} Takes ${values}.`).argParser(check)];
}

/** The settings that a command's flags ask for. */
export function overridesOf(command: Command): Partial<Settings> {
  const given = command.opts<Record<string, string | boolean | undefined>>();
  const singles = SETTING_KEYS.flatMap((key) => {
    const text = given[optionsFor(key)[0]?.attributeName() ?? ""];
    return text === undefined ? [] : [[key, parseSetting(key, String(text))] as const];
  });
  return { ...RULE_SETS[given.rules as RuleSetName], ...Object.fromEntries(singles) };
}

export function boardOf(command: Command): string {
  return String(command.processedArgs[0]);
}

export function isFile(board: string): boolean {
  return /[./\\]/.test(board);
}

export async function refusingBadFiles<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof BadFile ? new BadInput(`${path}: ${error.message}`) : error;
  }
}

/** Reads a command's BOARD under its flags. */
export async function readBoard(command: Command): Promise<Reading> {
  const board = boardOf(command);
  if (isFile(board)) {
    const grid = await refusingBadFiles(board, () => readBoardFile(board));
    return readTable(grid, overridesOf(command));
  }
  const name = board.toLowerCase();
  if (!isBoardName(name)) {
    throw new BadInput(
      `There is no board called "${board}". Choose ${listWords(BOARD_NAMES, "or")}, or give a .csv or .xlsx file.`,
    );
  }
  return readBuiltIn(BOARDS[name].setup, overridesOf(command));
}

/** The user has no sheet in which to look a cell up, or to fix the jumps that a size cuts off. */
function readBuiltIn(setup: Setup, overrides: Partial<Settings>): Reading {
  const reading = { ...readTable(gridOf(writeTable(setup)), overrides), notes: [] };
  const { settings, jumps, problems } = reading;
  if (jumps.length === setup.board.jumps.size || !overrides.size) {
    return { ...reading, problems: problems.map((problem) => ({ ...problem, cells: [] })) };
  }
  const { columns, rows } = setup.board;
  const message = `Its jumps need more than ${lastSquare(settings.size)} squares. Give a --size of ${columns}x${rows} or more, or a table of your own.`;
  const faults = [{ message }, ...findClashes(settings)];
  return {
    ...reading,
    problems: faults.map(({ message }) => ({ kind: "error", cells: [], message })),
  };
}

/** The checked set-up of a command's BOARD and flags. Errors are refused, and traps if need be. */
export async function loadSetup(
  command: Command,
  terminal: Terminal,
  traps: "allow traps" | "refuse traps",
): Promise<Setup> {
  const reading = await readBoard(command);
  const { setup, problems, notes } = reading;
  if (!setup || (traps === "refuse traps" && problems.length > 0))
    throw refusalOf(command, reading);
  if (notes.length > 0) terminal.err(["Note:", ...listNotes(notes)].join("\n"));
  return setup;
}

export function refusalOf(command: Command, { problems }: Reading): BadInput {
  const heading = `${boardOf(command)} has ${plural(problems.length, "problem")}:`;
  return new BadInput([heading, ...listNotes(problems)].join("\n"));
}

/** A line for each, led by its cells. */
export function listNotes(notes: readonly Note[]): string[] {
  const lines = notes
    .slice(0, MOST_LISTED)
    .map(({ cells, message }) => `  ${cells.join(", ")}${cells.length > 0 ? ": " : ""}${message}`);
  const more = notes.length - lines.length;
  return more > 0 ? [...lines, `  And ${more.toLocaleString("en")} more.`] : lines;
}
