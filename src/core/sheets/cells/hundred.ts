// The experiment: a hundred games of one piece, thrown afresh at each recalculation.
import { times } from "../../art/svg";
import { lastSquare } from "../../game/board";
import { sum, throwDice } from "../../game/dice";
import { movePiece } from "../../game/move";
import { pieceOn } from "../../game/piece-state";
import type { Random } from "../../game/random";
import type { Setup } from "../../game/setup";
import { cellAddress } from "../../table/grid";
import {
  CHART_COLOURS,
  computed,
  LOOKS,
  tableBlock,
  textBlock,
  TOP_LEFT,
  type PlanCell,
  type SheetPlan,
} from "../plan";
import type { GameSource } from "./source";

const GAMES = 100;
/** About one game in 2,000 on the classic board takes longer. */
export const ROLLS_IN_GAME = 200;
const CHART_AREA = { row: 7, column: 0, rows: 15, columns: 18 };
const HEADER_ROW = CHART_AREA.row + CHART_AREA.rows + 1;
const START_COLUMN = 4;

/** `random` throws the games that show until the first recalculation. */
export function hundredPlan({ setup, exactMean }: GameSource, random: Random): SheetPlan {
  const last = lastSquare(setup.board);
  const games = times(GAMES, () => squaresOfGame(setup, random));
  const rows = games.map((squares, game): PlanCell[] => {
    const at = (roll: number): string => cellAddress(HEADER_ROW + 1 + game, START_COLUMN + roll);
    const all = `${at(0)}:${at(ROLLS_IN_GAME)}`;
    return [
      game + 1,
      computed(`=MAX(0,COUNT(${all})-1)`, squares.length - 1),
      computed('=IF(Changes=0,$B$5,"")', exactMean),
      computed(`=IF(MAX(${all})=Finish,"yes","NO")`, squares.includes(last) ? "yes" : "NO"),
      computed('=IF(Fault="",StartOn,"")', setup.rules.start),
      ...times(ROLLS_IN_GAME, (roll) =>
        computed(
          `=IF(OR(${at(roll)}="",${at(roll)}=Finish),"",INDEX(NextSquare,${at(roll)}+1,RANDBETWEEN(1,Faces)))`,
          squares[roll + 1] ?? "",
        ),
      ),
    ];
  });
  const header = [
    "Game",
    "Rolls",
    "Exact mean",
    "Finished?",
    "Start",
    ...times(ROLLS_IN_GAME, (roll) => roll + 1),
  ];
  const columns = [
    { width: 132 },
    { width: 48 },
    { width: 69, format: "0.0" },
    { width: 57 },
    ...times(ROLLS_IN_GAME + 1, () => ({ width: 30 })),
  ];
  const table = tableBlock("games", { row: HEADER_ROW, column: 0 }, [header, ...rows], columns);

  const down = (letter: string): string =>
    `${letter}${HEADER_ROW + 2}:${letter}${HEADER_ROW + 1 + GAMES}`;
  const cut = games.filter((squares) => !squares.includes(last)).length;
  const tooLow = `Too low: some games were stopped at ${ROLLS_IN_GAME} rolls.`;
  const figures = [
    [
      "Mean of these games",
      computed(`=AVERAGE(${down("B")})`, sum(games.map(({ length }) => length - 1)) / GAMES),
      computed(`=IF(Fault<>"",Fault,IF(B6>0,"${tooLow}",""))`, cut > 0 ? tooLow : ""),
    ],
    [
      "Exact mean",
      computed(`=IF(Changes=0,${exactMean},"?")`, exactMean),
      computed(
        '=IF(Changes=0,"","The board has changed. UpDown’s classroom has its exact mean.")',
        "",
      ),
    ],
    ["Games not finished", computed(`=COUNTIF(${down("D")},"NO")`, cut), computed('=""', "")],
  ];
  return {
    blocks: [
      textBlock("title", TOP_LEFT, LOOKS.title, [
        "100 games of one piece",
        "They are played afresh whenever you type, or press F9. Each row under the chart is one game.",
      ]),
      {
        id: "figures",
        home: { row: 3, column: 0 },
        head: {},
        rows: figures,
        rowFormats: ["0.0", "0.0"],
      },
      table,
    ],
    areas: [
      {
        area: { row: 3, column: 1, rows: 3, columns: 1 },
        look: { ...LOOKS.answer, align: "Right" },
      },
      { area: { row: 3, column: 2, rows: 2, columns: 1 }, look: LOOKS.warning },
    ],
    chart: {
      title: "How long each game took",
      xTitle: "Game",
      yTitle: "Rolls",
      block: table,
      series: [
        { column: 1, kind: "ColumnClustered", colour: CHART_COLOURS.seen },
        { column: 2, kind: "Line", colour: CHART_COLOURS.exact },
      ],
      area: CHART_AREA,
    },
  };
}

function squaresOfGame(setup: Setup, random: Random): number[] {
  let square: number = setup.rules.start;
  const squares = [square];
  while (square !== lastSquare(setup.board) && squares.length <= ROLLS_IN_GAME)
    squares.push((square = movePiece(setup, pieceOn(square), throwDice(setup.rules, random)).to));
  return squares;
}
