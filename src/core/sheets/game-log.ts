import { history, leadersOf, playerAt, type Game, type Roll } from "../game/game";
import type { Piece } from "../game/players";
import { tell, tellFinish } from "../game/telling";
import { plainMaths } from "../quiz/maths";
import { plural } from "../text/english";
import { inEnglish } from "../text/say";
import { titleBlock } from "./report-layout";
import {
  tableBlock,
  type PlanCell,
  type PlanColumn,
  type SeriesPlan,
  type SheetPlan,
} from "./plan";
import { throwEntry } from "./report";

/** Only BOTs left to themselves play for longer. */
const LOGGED_ROLLS = 10_000;

const CHART_AREA = { row: 4, column: 0, rows: 14, columns: 6 };
const TABLE_ROW = CHART_AREA.row + CHART_AREA.rows + 1;

interface Decision {
  readonly title: string;
  readonly column: PlanColumn;
  readonly of: (roll: Roll, moment: Game) => PlanCell;
}

/** Each has a column only if the game had any. */
const DECISIONS: readonly Decision[] = [
  { title: "Pick", column: { width: 36, align: "Center" }, of: ({ pick }) => pick ?? "" },
  {
    title: "Question",
    column: { width: 180, align: "Left" },
    of: ({ question }, { before }) => plainMaths((question ?? before?.round?.question)?.text ?? ""),
  },
  {
    title: "Given",
    column: { width: 90, align: "Left" },
    of: (_, moment) => repliesBefore(moment),
  },
  {
    title: "Answer",
    column: { width: 54, align: "Center" },
    of: ({ right }) => (right === null ? "" : right ? "Right" : "Wrong"),
  },
];

/** A game, one roll a row, under a chart of the race. */
export function gameLogPlan(game: Game, colourOf: (piece: Piece) => string): SheetPlan {
  const rolls = history(game)
    .flatMap((moment) => (moment.event?.kind === "roll" ? [{ moment, roll: moment.event }] : []))
    .slice(0, LOGGED_ROLLS);
  const decisions = DECISIONS.filter(({ of }) =>
    rolls.some(({ roll, moment }) => of(roll, moment) !== ""),
  );
  const decided = decisions.map(({ title }) => title);
  const header = ["Roll", "Player", "Throw", ...decided, "From", "To", "What happened"];
  // A word before the name keeps Excel from reading a series' name as a formula.
  const squares = game.players.map(({ name }) => `Square of ${name}`);

  const log = tableBlock(
    "log",
    { row: TABLE_ROW, column: 0 },
    [
      [...header, ...squares],
      ...rolls.map(({ moment, roll }) => [
        moment.rolls,
        playerAt(game, roll.seat).name,
        throwEntry(roll),
        ...decisions.map(({ of }) => of(roll, moment)),
        roll.from,
        roll.to,
        inEnglish(() => tell(moment)),
        ...moment.positions,
      ]),
    ],
    [
      { width: 36 },
      { width: 90, align: "Left" },
      { width: 60, align: "Center" },
      ...decisions.map(({ column }) => column),
      { width: 36, align: "Center" },
      { width: 36, align: "Center" },
      { width: 402, align: "Left" },
      ...squares.map(() => ({ width: 120 })),
    ],
  );
  const title = titleBlock(
    "The game, roll by roll",
    game.setup,
    inEnglish(() => outcomeWords(game)),
  );
  const [first, ...others] = game.players.map(({ piece }, seat): SeriesPlan => ({
    column: header.length + seat,
    kind: "Line",
    colour: colourOf(piece),
  }));
  if (!first || rolls.length === 0) return { blocks: [title, log] };

  const series = [first, ...others] as const;
  return {
    blocks: [title, log],
    chart: {
      title: "The race",
      xTitle: "Roll",
      yTitle: "Square",
      block: log,
      series,
      area: CHART_AREA,
    },
  };
}

/** What was typed or chosen while the roll's throw was open. */
function repliesBefore({ before }: Game): string {
  const replies: string[] = [];
  for (let open = before; open?.pending; open = open.before) {
    if (open.action?.kind === "reply") replies.unshift(open.action.reply.text);
  }
  return replies.join(" → ");
}

function outcomeWords(game: Game): string {
  const leaders = leadersOf(game);
  const finishes = [
    ...game.places.filter((seat) => !leaders.includes(seat)).map((seat) => tellFinish(game, seat)),
    ...(leaders.length > 0 ? [tell(game)] : []),
  ];
  const cut = `Only the first ${plural(LOGGED_ROLLS, "roll")} are listed.`;
  return [
    `${plural(game.rolls, "roll")} in all.`,
    ...(finishes.length > 0 ? finishes : ["Nobody has finished yet."]),
    ...(game.rolls > LOGGED_ROLLS ? [cut] : []),
  ].join(" ");
}
