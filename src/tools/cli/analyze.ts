import type { Command } from "commander";
import { isLadder } from "../../core/game/board";
import { sum } from "../../core/game/dice";
import { snakeWord, type Setup } from "../../core/game/setup";
import { listWords, plural } from "../../core/text/english";
import { analyze, type Analysis, type LengthFigures } from "../../core/odds/analyze";
import { shortestGame } from "../../core/odds/shortest";
import { ENDLESS_ROLLS } from "../../core/odds/solved";
import { figure, finishWords, NO_EFFECT, percent, signed } from "../../core/odds/words";
import { jumpWorths } from "../../core/odds/worth";
import { explainTraps } from "../../core/table/explain-traps";
import { boardCommand, boardOf, loadSetup } from "./board";
import { seatTable, tabulate } from "./figures";
import { jsonOption, playersOption } from "./options";
import type { Terminal } from "./terminal";

interface AnalyzeFlags {
  readonly players: number;
  readonly json?: boolean;
}

const MOST_THROWS_SHOWN = 24;

export function addAnalyze(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "analyze", "work out the exact figures of a board")
    .addOption(playersOption(2))
    .addOption(jsonOption());
  command.action(async (_, { players, json }: AnalyzeFlags) => {
    const setup = await loadSetup(command, terminal, "allow traps");
    const analysis = analyze(setup, players);
    if (json) return terminal.out(JSON.stringify(analysis));
    const { columns, rows } = setup.board;
    const parts = [
      [`${boardOf(command)}: ${columns} × ${rows} squares`],
      ...describe(setup, analysis),
    ];
    const paragraphs = parts.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
    terminal.out(paragraphs.join("\n\n"));
  });
}

function describe(setup: Setup, analysis: Analysis): string[][] {
  const { rolls, turns, finishChance } = analysis;
  if (!rolls || !turns) {
    return [
      [
        "This board has traps:",
        ...explainTraps(setup, [], {}).map(({ message }) => `  ${message}`),
      ],
      [finishWords(finishChance)],
    ];
  }
  return [
    [
      `One piece${setup.rules.hit ? " that is never hit" : ""} takes:`,
      ...lengthTable(rolls, turns),
    ],
    [shortestLine(setup)],
    winLines(analysis),
    worthLines(setup),
  ];
}

function lengthTable(rolls: LengthFigures, turns: LengthFigures): string[] {
  const units = turns.mean === rolls.mean ? [rolls] : [rolls, turns];
  const row = (label: string, key: keyof LengthFigures, places: number): string[][] => {
    const values = units.flatMap((figures) => figures[key] ?? []);
    return values.length > 0 ? [[label, ...values.map((value) => figure(value, places))]] : [];
  };
  return tabulate([
    ["", "rolls", "turns"].slice(0, units.length + 1),
    ...row("Mean", "mean", 2),
    ...row("Standard deviation", "sd", 2),
    ...row("Median", "median", 0),
    ...row("Most likely", "mode", 0),
  ]);
}

function shortestLine(setup: Setup): string {
  const throws = (shortestGame(setup) ?? []).map(({ faces }) => faces.join("+"));
  const example = throws.length <= MOST_THROWS_SHOWN ? `, such as ${throws.join(",")}` : "";
  return `The shortest game is ${plural(throws.length, "roll")}${example}.`;
}

function winLines({ rolls, winChanceBySeat: chances, estimated }: Analysis): string[] {
  if (!chances) {
    const why =
      rolls?.median === null
        ? `its mean is above ${plural(ENDLESS_ROLLS, "roll")}`
        : "the pieces keep hitting each other";
    return [`This game is endless: ${why}.`];
  }
  if (chances.length === 1) return [];
  const undecided = 1 - sum(chances);
  return [
    `Chance to win${estimated ? ", estimated by simulation to within 1 point" : ""}:`,
    ...seatTable(chances),
    ...(undecided > NO_EFFECT
      ? [`In ${percent(undecided, 2)} of games, the pieces hit each other for ever.`]
      : []),
  ];
}

function worthLines(setup: Setup): string[] {
  const worths = jumpWorths(setup) ?? [];
  if (worths.length === 0) return [];
  const snake = snakeWord(setup.theme);
  const rows = worths.map(({ from, to, rollsAdded }) => [
    `${isLadder([from, to]) ? "ladder" : snake} ${from}→${to}`,
    rollsAdded === null ? "avoids a trap" : signed(rollsAdded, 2),
  ]);
  const longer = worths
    .filter(({ from, to, rollsAdded }) => isLadder([from, to]) && (rollsAdded ?? 0) > NO_EFFECT)
    .map(({ from, to }) => `${from}→${to}`);
  return [
    `Rolls that each ladder and ${snake} adds to the mean:`,
    ...tabulate(rows),
    ...(longer.length > 0 ? [`Ladders that make the game longer: ${listWords(longer)}.`] : []),
  ];
}
