import { lastSquare } from "../game/board";
import { uncoveredRules, BASIC_RULES, type RuleCoverage } from "../game/rules";
import type { BoardAndRules } from "../game/setup";
import { columnName } from "../table/grid";
import { TABLE_SHEET } from "../table/read";
import { SETTINGS } from "../table/settings";
import {
  CannotWrite,
  LOOKS,
  type PlanBlock,
  type PlanCell,
  type Formula,
  type SheetPlan,
} from "./plan";
import { onSheet, wholeColumn } from "./references";
import { ruleWords } from "./words";
import { WorkingChain } from "./working-chain";
import { TEXT_ROWS, WorkingMoves, type WorkingBlock } from "./working-moves";

/** Where the formulas find the jumps. */
export interface TableSource {
  readonly sheet: string;
  readonly from: number;
  readonly to: number;
  /** The cells that set the size and the rules, and what each holds now. */
  readonly settings: readonly (readonly [address: string, value: string | number | boolean])[];
}

export const WORKING_SHEET = "UpDown working";

/** The rules that the formulas follow, or that change nothing for one piece alone. */
const WORKING_RULES: RuleCoverage = {
  ...BASIC_RULES,
  ask: false,
  right: false,
  three: false,
  miss: false,
  bonus: false,
  moveBy: false,
};

const PLAIN_TABLE: TableSource = { sheet: TABLE_SHEET, from: 0, to: 1, settings: [] };

/** With a trap there is no inverse, but rounding can leave an enormous one in place of an error. */
const NEVER = "10^12";

/**
 * The expected length of a game as live formulas over the table of jumps. Each formula gives one
 * value, and takes arrays only inside SUMPRODUCT, MMULT and MINVERSE, so none needs array entry.
 */
export function workingPlan(setup: BoardAndRules, source: TableSource = PLAIN_TABLE): SheetPlan {
  const [unknown] = uncoveredRules(WORKING_RULES, setup.rules);
  if (unknown) {
    throw new CannotWrite(
      `The working’s formulas cannot follow the rule “${SETTINGS[unknown].label}”. Switch it off, or use the report for this game’s figures.`,
    );
  }
  const moves = new WorkingMoves(setup, {
    from: wholeColumn(source.sheet, source.from),
    to: wholeColumn(source.sheet, source.to),
  });
  const chain = new WorkingChain(setup, moves);
  const chained = setup.rules.chain ? " Each later column follows twice as many jumps." : "";

  return stack([
    [
      words(
        "title",
        `Show the working: the ${setup.board.columns} × ${setup.board.rows} board on ${source.sheet}`,
        [
          `Edit a jump on the ${source.sheet} sheet, and everything here follows, even with the add-in closed.`,
        ],
      ),
    ],
    [answer(moves, chain), ...staleWarning(source)],
    [words("assumptions", "What these formulas assume", assumptions(setup, source))],
    step("1. The dice", "The chance of each throw.", moves.dice()),
    step(
      "2. The jumps",
      `Each square is looked up in the From column. Row 0 means that no jump starts there.${chained}`,
      moves.jumps(),
    ),
    step(
      "3. The moves",
      "Where each throw leaves a piece. Square 0 is off the board.",
      moves.moves(),
    ),
    step(
      "4. The transition matrix",
      "The chance of going from one square to another in one roll. Without its last column, this is Q.",
      chain.transitions(),
    ),
    step(
      "5. The first rolls",
      "Each row is the one above times the matrix. The last column is the chance of finishing on that very roll.",
      chain.afterRolls(),
    ),
    step(
      "6. The squares that a piece can rest on",
      "1 if a square already marked leads there. Each pass goes up the board, and follows the snakes of the pass before.",
      chain.reached(),
    ),
    step(
      "7. The expected length",
      "The rolls to go, t, obey t = 1 + Q t. So t is the inverse of I − Q times a column of ones. Only the squares of step 6 count.",
      chain.expectations(),
    ),
  ]);
}

function assumptions(setup: BoardAndRules, { sheet, from, to }: TableSource): string[] {
  return [
    `One piece, which nobody hits, on a board of ${lastSquare(setup.board)} squares.`,
    ...ruleWords({ rules: { ...setup.rules, hit: false } }),
    `From is column ${columnName(from)} of ${sheet}, and To is column ${columnName(to)}. Numbers stored as text are read as far as row ${TEXT_ROWS}.`,
    "The table has no mistakes: the UpDown pane lists any.",
    "Only the jumps are live. After changing the size or a rule, choose Show the working again.",
  ];
}

function answer(moves: WorkingMoves, chain: WorkingChain): WorkingBlock {
  const row = (unit: "rolls" | "turns"): PlanCell[] => {
    const formula: Formula = (places) => {
      const cell = chain.fromStart(places, unit);
      const length = `IF(IFERROR(ABS(${cell})<${NEVER},FALSE),${cell},"None: a piece can get trapped")`;
      const settled = `IF(${chain.isUnsettled(places)},"Choose Show the working again",${length})`;
      return `=IF(ISERROR(SUM(${moves.ends(places)})),"A jump does not lead to a square",${settled})`;
    };
    return [`Expected ${unit}`, formula];
  };
  return {
    id: "answer",
    head: LOOKS.answer,
    rows: chain.countsTurns ? [row("rolls"), row("turns")] : [row("rolls")],
    columns: [{ width: 120 }, { width: 84, format: "0.0000000", align: "Left" }],
  };
}

function staleWarning({ sheet, settings }: TableSource): WorkingBlock[] {
  if (settings.length === 0) return [];
  const same = settings.map(([address, value]) => {
    const literal =
      typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : String(value).toUpperCase();
    return `${onSheet(sheet, address)}=${literal}`;
  });
  const warning =
    "A setting has changed, so this may be out of date. Choose Show the working again.";
  const formula = `=IF(IFERROR(AND(${same.join()}),FALSE),"","${warning}")`;
  return [{ id: "warning", head: LOOKS.warning, rows: [[() => formula]] }];
}

function words(id: string, title: string, lines: readonly string[]): WorkingBlock {
  const head = id === "title" ? LOOKS.title : LOOKS.heading;
  return { id, head, rows: [title, ...lines].map((line) => [line]) };
}

function step(title: string, explanation: string, table: WorkingBlock): WorkingBlock[] {
  return [words(`${table.id}Step`, title, [explanation]), table];
}

/** Lays the sections down the sheet, with an empty row after each. */
function stack(sections: readonly (readonly WorkingBlock[])[]): SheetPlan {
  const blocks: PlanBlock[] = [];
  let row = 0;
  for (const section of sections) {
    for (const table of section) {
      blocks.push({ ...table, home: { row, column: 0 } });
      row += table.rows.length;
    }
    row++;
  }
  return { blocks };
}
