// The sheet to play on: the board, the players, and the list of throws.
import { times } from "../../art/svg";
import { lastSquare } from "../../game/board";
import type { Setup } from "../../game/setup";
import { getrowcol, squareAt } from "../../game/squares";
import { cellAddress } from "../../table/grid";
import {
  computed,
  LOOKS,
  tableBlock,
  type AreaLook,
  type PlanArea,
  type PlanBlock,
  type PlanCell,
  type SheetPlan,
} from "../plan";
import { MOST_THROWS } from "./moves";

const PIECES = [
  ["●", "#1D5FD1"],
  ["★", "#B45309"],
  ["♦", "#7C3AED"],
  ["♥", "#C2185B"],
] as const;
const [UP, DOWN] = ["▲", "▼"];
const COLOURS = {
  light: "#FFFBEA",
  dark: "#DDEFC4",
  finish: "#FFD54A",
  up: "#7FD492",
  down: "#F7A399",
  white: "#FFFFFF",
};
/** The status, the die, four players and the game number. */
const PANEL_ROWS = 7;
const MARGIN_POINTS = 9;

const PLAYED = "COUNT(Thrown)";
const TYPE_HERE = ": type a throw, or any letter";

export function gamePlan(setup: Setup, players: number, gameNumber: number): SheetPlan {
  const { board, offset, rules } = setup;
  const [top, left] = [offset, offset + board.columns + 1];
  const rows = Math.max(board.rows, PANEL_ROWS);
  // The board is frozen over the list, so it must leave room for that on a laptop.
  const [height, size, width] =
    rows > 10 ? [25.5, 9, 48] : rows > PANEL_ROWS ? [28.5, 10, 54] : [39, 13, 69];
  const listRow = top + rows;
  const area = (row: number, column: number, rows = 1, columns = 1): PlanArea => ({
    row,
    column,
    rows,
    columns,
  });
  const line = (id: string, row: number, cells: PlanCell[]): PlanBlock => ({
    id,
    home: { row: top + row, column: left },
    rows: [cells],
    head: {},
  });

  const pieces = PIECES.slice(0, players);
  const names = pieces.map(([piece], seat) => `${piece} Player ${seat + 1}`);
  const positions = pieces.map((_, seat) =>
    cellAddress(top + 2 + seat, left + 1).replace(/(\D+)/, "$$$1$$"),
  );
  const squares = times(board.rows, (y) =>
    times(board.columns, (x) => squareCell(setup, squareAt({ x, y }, board) ?? 0, positions)),
  );
  const boardArea = area(top, offset, board.rows, board.columns);
  const die = `INDEX(Thrown,${PLAYED})`;
  const list = times(MOST_THROWS, (at) => [
    tellRoll(cellAddress(listRow + 1 + at, left), at === 0 ? `← ${names[0]}${TYPE_HERE}` : ""),
  ]);

  const tints = times(lastSquare(board), (at): AreaLook => {
    const { row, column } = getrowcol(at + 1, board, offset);
    const fill =
      at + 1 === lastSquare(board) ? COLOURS.finish : at % 2 === 0 ? COLOURS.light : COLOURS.dark;
    return { area: area(row - 1, column - 1), look: { fill } };
  });
  return {
    blocks: [
      {
        id: "board",
        home: { row: top, column: offset },
        rows: squares,
        head: {},
        columns: times(board.columns, () => ({ width, align: "Center", wraps: true })),
      },
      line("status", 0, [computed(STATUS, `${names[0]}’s turn`)]),
      line("die", 1, [
        "Die",
        computed(`=IF(${PLAYED}=0,"",IF(Faces=6,MID("⚀⚁⚂⚃⚄⚅",${die},1),${die}))`, ""),
        computed(`=IF(${PLAYED}=0,"",INDEX(Story,${PLAYED}))`, ""),
      ]),
      ...names.map((name, seat) =>
        line(name, 2 + seat, [
          name,
          computed(`=INDEX(Standings,${PLAYED}+1,${seat + 1})`, rules.start),
        ]),
      ),
      line("number", PANEL_ROWS - 1, [
        "Game number",
        gameNumber,
        "Another number gives other throws.",
      ]),
      tableBlock(
        "header",
        { row: listRow, column: left },
        [["Roll", "Throw", "Delete the last throw to take it back"]],
        [
          { width: 84, align: "Right" },
          { width: 48, align: "Center" },
          { width: 222, align: "Left" },
        ],
      ),
      {
        id: "rolls",
        home: { row: listRow + 1, column: left },
        rows: times(MOST_THROWS, (at) => [at + 1]),
        head: {},
      },
      { id: "story", home: { row: listRow + 1, column: left + 2 }, rows: list, head: {} },
    ],
    areas: [
      ...(offset > 0
        ? [
            {
              area: area(0, 0, offset, offset),
              look: { height: Math.max(1.5, MARGIN_POINTS / offset) },
              width: MARGIN_POINTS,
            },
          ]
        : []),
      { area: area(top, left - 1, rows), look: { height }, width: MARGIN_POINTS },
      { area: boardArea, look: { bold: true, size, isMiddled: true } },
      ...tints,
      { area: area(top, left, PANEL_ROWS, 3), look: { isMiddled: true } },
      { area: area(top, left), look: { bold: true, size: 14, colour: LOOKS.title.colour } },
      { area: area(top + 1, left + 1), look: { size: 22 } },
      { area: area(top + 1, left + 1, PANEL_ROWS - 1), look: { align: "Center" } },
      ...pieces.map(([, colour], seat) => ({
        area: area(top + 2 + seat, left, 1, 2),
        look: { bold: true, size: 13, colour },
      })),
      { area: area(top + PANEL_ROWS - 1, left + 1), look: LOOKS.answer },
      {
        area: area(listRow + 1, left + 1, MOST_THROWS),
        look: { ...LOOKS.answer, align: "Center" },
      },
    ],
    highlights: [
      { area: boardArea, text: UP, fill: COLOURS.up },
      { area: boardArea, text: DOWN, fill: COLOURS.down },
      ...pieces.map(([text, fill]) => ({ area: boardArea, text, fill, colour: COLOURS.white })),
    ],
    frozenRows: listRow + 1,
    hidesGridlines: true,
    names: {
      Throws: area(listRow + 1, left + 1, MOST_THROWS),
      Story: area(listRow + 1, left + 2, MOST_THROWS),
      Names: area(top + 2, left, players),
      Positions: area(top + 2, left + 1, players),
      GameNumber: area(top + PANEL_ROWS - 1, left + 1),
    },
  };
}

const NEXT = `${PLAYED}+1`;
const STATUS = `=${[
  ['Fault<>""', "Fault"],
  ["MAX(Positions)=Finish", 'INDEX(Names,MATCH(Finish,Positions,0))&" wins!"'],
  [`${PLAYED}=ROWS(Thrown)`, '"The list is full. Clear it to start again."'],
  [`INDEX(Typed,${NEXT})<>""`, `"Roll "&(${NEXT})&": type 1 to "&Faces&", or one letter."`],
  [`SUMPRODUCT(--(Typed<>""))>${PLAYED}`, `"Roll "&(${NEXT})&" is empty. Type it first."`],
].reduceRight(
  (otherwise, [test, words]) => `IF(${test},${words},${otherwise})`,
  `INDEX(Names,INDEX(Turns,${NEXT}))&"’s turn"`,
)}`;

/** Its number and its jump, over whoever stands on it. */
function squareCell(
  { board, rules }: Setup,
  square: number,
  positions: readonly string[],
): PlanCell {
  const [leads, to] = [`INDEX(Leads,${square + 1})`, board.jumps.get(square)];
  const jump = `IF(${leads}=${square},"",IF(${leads}>${square}," ${UP}"," ${DOWN}")&${leads})`;
  const pieces = positions.map((cell, seat) => `IF(${cell}=${square},"${PIECES[seat]?.[0]}","")`);
  const atFirst = positions.map((_, seat) => (square === rules.start ? PIECES[seat]?.[0] : ""));
  const shown = `${square}${to ? ` ${to > square ? UP : DOWN}${to}` : ""}\n${atFirst.join("")}`;
  return computed(`=${square}&${jump}&CHAR(10)&${pieces.join("&")}`, shown);
}

function tellRoll(roll: string, atFirst: string): PlanCell {
  const [turn, die, lands, ends] = ["Turns", "Thrown", "Lands", "Ends"].map(
    (name) => `INDEX(${name},${roll})`,
  );
  const name = `INDEX(Names,${turn})`;
  const how = `IF(${ends}=${lands}," and is on ",IF(${ends}>${lands}," and climbs to "," and slides to "))`;
  return computed(
    `=IF(${turn}="","",IF(${die}="","← "&${name}&"${TYPE_HERE}",${name}&" throws "&${die}&${how}&${ends}))`,
    atFirst,
  );
}
