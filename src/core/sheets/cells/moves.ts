// The sheet to read: one row a roll, and one short formula a column.
import { times } from "../../art/svg";
import type { Setup } from "../../game/setup";
import { columnName } from "../../table/grid";
import {
  computed,
  LOOKS,
  tableBlock,
  textBlock,
  TOP_LEFT,
  type PlanArea,
  type PlanCell,
  type SheetPlan,
} from "../plan";
import type { GameSource } from "./source";

export const MOST_THROWS = 500;

/** A Lehmer generator, whose products have at most 15 digits. */
const [MODULUS, MULTIPLIER] = [2147483647, 48271];
/** The game number is squared, or game 2's numbers would be just twice game 1's. */
const FIRST_NUMBER = `=MOD((GameNumber*2741+12345)^2,${MODULUS - 1})+1`;

const HEADER_ROW = 2;
/** Under the header and the line that explains it. It holds how the game begins. */
const START_ROW = HEADER_ROW + 2;

/** In a formula, # is its own row and ↑ the one above. */
type Column = readonly [heading: string, about: string, formula: string, name?: string];

function columnsOf({ from, to }: GameSource): Column[] {
  return [
    [
      "Typed",
      "What you typed in the list of throws.",
      '=IFERROR(TRIM(INDEX(Throws,A#)),"?")',
      "Typed",
    ],
    [
      "Jumble",
      "A number that looks random, made from the one above.",
      `=MOD(C↑*${MULTIPLIER},${MODULUS})`,
    ],
    [
      "Throw",
      "A letter turns the jumble into a face of the die.",
      `=IF(AND(LEN(B#)=1,NOT(EXACT(UPPER(B#),LOWER(B#)))),INT(C#/${MODULUS}*Faces)+1,B#)`,
    ],
    ["Whose turn", "Whoever was next in the row above.", "=N↑", "Turns"],
    [
      "Die",
      "The throw, if the die has such a face.",
      '=IF(E#="","",IFERROR(MATCH(VALUE(D#),FaceList,0),""))',
      "Thrown",
    ],
    ["From", "Where that player was in the row above.", '=IF(F#="","",INDEX(O↑:R↑,E#))'],
    [
      "Counts to",
      "From plus the die, unless the piece must first enter.",
      '=IF(F#="","",IF(AND(G#=0,EnterOn<>"none"),INDEX(Enters,F#),G#+F#))',
    ],
    [
      "Lands on",
      "Past the finish, it wins, bounces or stays.",
      '=IF(F#="","",IF(H#<=Finish,H#,IF(Overshoot="win",Finish,IF(Overshoot="bounce",2*Finish-H#,G#))))',
      "Lands",
    ],
    [
      "Moved?",
      "Not if it could not enter, or had to stay.",
      '=IF(F#="","",AND(H#>0,OR(H#<=Finish,Overshoot<>"stay")))',
    ],
    [
      "Ends on",
      "Look for that square in UpDown. If it is there, jump.",
      `=IF(F#="","",IF(J#,IFERROR(INDEX(${to},MATCH(I#,${from},0)),I#),I#))`,
      "Ends",
    ],
    [
      "Row",
      "The board’s rows count up, and a sheet’s count down.",
      '=IF(N(K#)=0,"",Tall-INT((K#-1)/Across)+Margin)',
    ],
    [
      "Column",
      "Every other row runs backwards.",
      '=IF(N(K#)=0,"",IF(ISODD(INT((K#-1)/Across)),Across-MOD(K#-1,Across),MOD(K#-1,Across)+1)+Margin)',
    ],
    [
      "Next",
      "Nobody after a win. Else the same again, or the next.",
      '=IF(OR(F#="",K#=Finish),"",IF(AND(J#,INDEX(RollsAgain,F#)=1),E#,MOD(E#,Players)+1))',
    ],
  ];
}

const PLAYERS_COLUMN = 14;

function playerColumn(seat: number): Column {
  const before = `${columnName(PLAYERS_COLUMN + seat)}↑`;
  return [
    `Player ${seat + 1}`,
    "The mover’s new square. The others stay, unless hit.",
    `=IF(F#="","",IF(E#=${seat + 1},K#,IF(AND(HitRule="yes",J#,${before}=K#),1,${before})))`,
  ];
}

export function movesPlan(source: GameSource, players: number, gameNumber: number): SheetPlan {
  const columns = [...columnsOf(source), ...times(players, playerColumn)];
  let jumble = ((gameNumber * 2741 + 12345) ** 2 % (MODULUS - 1)) + 1;
  const start = startRow(source.setup, players, jumble);
  const rolls = times(MOST_THROWS, (at): PlanCell[] => {
    const row = START_ROW + at + 2;
    jumble = (jumble * MULTIPLIER) % MODULUS;
    const values: Record<string, number | string> = {
      Jumble: jumble,
      "Whose turn": at === 0 ? 1 : "",
    };
    const cells = columns.map(([heading, , formula]) =>
      computed(
        formula.replaceAll("#", String(row)).replaceAll("↑", String(row - 1)),
        values[heading] ?? "",
      ),
    );
    return [at + 1, ...cells];
  });
  const header = ["Roll", ...columns.map(([heading]) => heading)];
  const about = ["Each row is one roll.", ...columns.map(([, line]) => line)];
  const looks = header.map((heading) => ({
    width: heading === "Jumble" ? 72 : 63,
    align: "Center" as const,
  }));
  const table = tableBlock(
    "moves",
    { row: HEADER_ROW, column: 0 },
    [header, about, start, ...rolls],
    looks,
  );
  const names = columns.flatMap(([, , , name], at): [string, PlanArea][] =>
    name ? [[name, { row: START_ROW + 1, column: at + 1, rows: MOST_THROWS, columns: 1 }]] : [],
  );
  return {
    blocks: [
      textBlock("title", TOP_LEFT, LOOKS.title, [
        "Every move",
        "Read a row from left to right. Click a cell to see its formula.",
      ]),
      { ...table, rowHeights: [undefined, 66] },
    ],
    areas: [
      {
        area: { row: HEADER_ROW + 1, column: 0, rows: 1, columns: header.length },
        look: { size: 9, colour: "#444444", fill: "#EAF4EC", wrap: true },
      },
    ],
    frozenRows: START_ROW,
    names: {
      ...Object.fromEntries(names),
      Standings: {
        row: START_ROW,
        column: PLAYERS_COLUMN,
        rows: MOST_THROWS + 1,
        columns: players,
      },
    },
  };
}

function startRow({ rules }: Setup, players: number, jumble: number): PlanCell[] {
  const nothing = (count: number): string[] => times(count, () => "–");
  return [
    ...["Start", "–", computed(FIRST_NUMBER, jumble), ...nothing(PLAYERS_COLUMN - 4)],
    computed('=IF(Fault="",1,"")', 1),
    ...times(players, () => computed("=StartOn", rules.start)),
  ];
}
