import type { Command } from "commander";
import { isLadder, lastSquare, SIDE_LIMITS } from "../../core/game/board";
import { sum } from "../../core/game/dice";
import { pieceOn } from "../../core/game/piece-state";
import { snakeWord, type Setup } from "../../core/game/setup";
import { listWords, plural } from "../../core/text/english";
import { analyze, type Analysis, type LengthFigures } from "../../core/odds/analyze";
import { gameLength } from "../../core/odds/race";
import { shortestGame } from "../../core/odds/shortest";
import { ENDLESS_ROLLS, isTooLong, survey, type Solved, type Survey } from "../../core/odds/solved";
import {
  assumptionWords,
  figure,
  finishWords,
  NO_EFFECT,
  percent,
  signed,
  wholeGameFacts,
} from "../../core/odds/words";
import { jumpWorths } from "../../core/odds/worth";
import { explainTraps } from "../../core/table/explain-traps";
import { boardCommand, boardOf, loadSetup } from "./board";
import { seatTable, tabulate, showingProgress, BadInput, type Terminal } from "./terminal";
import { jsonOption, playersOption, wholeNumber } from "./options";
import { writeThrows } from "./throws";

interface AnalyzeFlags {
  readonly players: number;
  readonly from?: number;
  readonly json?: boolean;
}

const MOST_THROWS_SHOWN = 24;

export function addAnalyze(program: Command, terminal: Terminal): void {
  const command = boardCommand(program, "analyze", "work out the exact figures of a board")
    .addOption(playersOption(2))
    .option("--from <square>", "every piece begins there", wholeNumber(0, SIDE_LIMITS.max ** 2))
    .addOption(jsonOption());
  command.action(async (_, flags: AnalyzeFlags) => {
    const { players, from, json } = flags;
    const setup = await loadSetup(command, terminal, "allow traps");
    const start = startOf(setup, flags);
    const { columns, rows } = setup.board;
    const text = showingProgress(terminal, () => {
      const surveyed = survey(setup, [pieceOn(start)]);
      const analysis = analyze(setup, players, surveyed);
      if (json) return JSON.stringify({ from, ...analysis });
      const where = from === undefined ? "" : `, from square ${from}`;
      const assumed = assumptionWords(setup.rules);
      return [
        [
          `${boardOf(command)}: ${columns} × ${rows} squares${where}`,
          ...(assumed ? [assumed] : []),
        ],
        ...describe(setup, analysis, surveyed, flags),
      ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n");
    });
    terminal.out(text);
  });
}

function startOf({ board, rules }: Setup, { from = rules.start }: AnalyzeFlags): number {
  const last = lastSquare(board);
  if (from >= rules.start && from < last) return from;
  throw new BadInput(`--from is ${from}. Give a square from ${rules.start} to ${last - 1}.`);
}

function describe(
  setup: Setup,
  analysis: Analysis,
  { solved, traps }: Survey,
  { players, from }: AnalyzeFlags,
): string[][] {
  const { rolls, turns, questions, finishChance } = analysis;
  if (!solved || !rolls || !turns) {
    return [
      [
        "This board has traps:",
        ...explainTraps(setup, [], {}, traps).map(({ message }) => `  ${message}`),
      ],
      [finishWords(finishChance)],
    ];
  }
  return [
    [
      `One piece${setup.rules.hit ? " that is never hit" : ""} takes:`,
      ...lengthTable(rolls, turns),
      ...(questions ? [`It is asked ${figure(questions.mean, 2)} questions on average.`] : []),
    ],
    [shortestLine(setup, solved)],
    wholeGameLines(setup, players, solved),
    winLines(analysis),
    // A jump's worth is to a whole game.
    from === undefined ? worthLines(setup, solved) : [],
  ];
}

function wholeGameLines(setup: Setup, players: number, solved: Solved): string[] {
  const game = gameLength(setup, players, solved);
  if (!game) return [];
  const facts = wholeGameFacts(game);
  return [
    `A whole game of ${plural(players, "player")}, until the first finishes:`,
    ...tabulate(facts.map(({ label, value, decimals }) => [label, figure(value, decimals)])),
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

function shortestLine(setup: Setup, { chain }: Solved): string {
  const throws = shortestGame(setup, chain) ?? [];
  const example =
    throws.length <= MOST_THROWS_SHOWN
      ? `, such as ${writeThrows(setup.rules, throws).join(",")}`
      : "";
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

function worthLines(setup: Setup, solved: Solved): string[] {
  if (isTooLong(solved) || setup.board.jumps.size === 0) return [];
  const worths = jumpWorths(setup, solved);
  if (!worths) return ["Under these rules, the board is too large to weigh each jump."];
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
