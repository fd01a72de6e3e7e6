import { boardPicture, BORDER } from "../../art/board";
import { howToPlay, type Lesson } from "../../art/how-to-play";
import type { Picture } from "../../art/picture";
import { textBlock } from "../plan";
import { sum } from "../../game/dice";
import { snakeWord } from "../../game/setup";
import { tellBoard } from "../../game/telling";
import { language, say } from "../../text/say";
import { accentOf, drawnSetup, inked, type PrintJob } from "./job";
import { planArea, roomOn, roundDown, roundUp } from "./plan";
import type { PrintPicture, PrintPlan } from "./plan";
import { measureText } from "./text-height";

const TITLE_HEIGHT = 42;
const ICON = 27;
const ICON_COLUMN = 36;
/** Between the board and its rules. */
const GAP = 9;
/** A title, and two rows for the board, which is taller than a row can be. */
const ROWS_ABOVE_RULES = 3;
/** The rules take the largest of these that costs the board nothing. */
const RULE_SIZES = [14, 13, 12, 11, 10, 9];
const WORTH_A_CHANGE = 1.02;
const RULE_COLUMNS = { Portrait: 2, Landscape: 3 } as const;

/** A page for the board, with a title above and the rules in columns below. */
interface Arrangement {
  readonly orientation: PrintPlan["orientation"];
  readonly ruleSize: number;
  readonly columns: readonly (readonly Lesson[])[];
  readonly columnWidth: number;
  readonly ruleHeights: readonly number[];
  /** The side of one square. */
  readonly square: number;
}

/** A short question is written on its square, if squares of this size let it be read. */
export function printedBoard(job: PrintJob): Picture {
  const { photos, questions } = job;
  const options = { photo: photos.board, questions, squarePoints: bestArrangement(job).square };
  return inked(job, boardPicture(drawnSetup(job), options));
}

/** Gives the side of the board's squares too. */
export function boardPage(job: PrintJob): [plan: PrintPlan, square: number] {
  const board = printedBoard(job);
  const { orientation, ruleSize, columns, columnWidth, ruleHeights, square } = bestArrangement(job);
  const [width, height] = [board.width * square, board.height * square];
  const half = roundUp((height + GAP) / 2);
  const heights = [TITLE_HEIGHT, half, half, ...ruleHeights];
  const pageWidth = columns.length * columnWidth;
  const isMirrored = language.value.direction === "rtl";
  const sheetColumn = (column: number): number =>
    isMirrored ? 2 * columns.length - 1 - column : column;
  const widths = columns.flatMap(() => [ICON_COLUMN, columnWidth - ICON_COLUMN]);
  const align = isMirrored ? "Right" : undefined;
  const icons = columns.flatMap((column, across) =>
    column.map(([picture], down): PrintPicture => {
      const row = ROWS_ABOVE_RULES + down;
      const inset = across * columnWidth + (ICON_COLUMN - ICON) / 2;
      return {
        name: `Rule ${across + 1}.${down + 1}`,
        alt: "",
        picture: inked(job, picture),
        left: isMirrored ? pageWidth - inset - ICON : inset,
        top: (sum(heights.slice(0, row)) + sum(heights.slice(0, row + 1)) - ICON) / 2,
        width: ICON,
        height: ICON,
      };
    }),
  );
  const rules = columns.map((column, across) => {
    const home = { row: ROWS_ABOVE_RULES, column: sheetColumn(2 * across + 1) };
    const texts = column.map(([, text]) => text);
    return textBlock(`rules ${across}`, home, {}, texts);
  });
  const title = say("printTitle", { down: snakeWord(job.setup.theme) });
  const left = Math.max(0, (pageWidth - width) / 2);
  const alt = tellBoard(job.setup);
  const plan: PrintPlan = {
    name: "Print board",
    paper: job.paper,
    orientation,
    isOnePage: true,
    widths: isMirrored ? widths.reverse() : widths,
    heights,
    blocks: [textBlock("title", { row: 0, column: sheetColumn(0) }, {}, [title]), ...rules],
    looks: [
      [planArea(0, sheetColumn(0), 1, 1), { size: 26, bold: true, colour: accentOf(job), align }],
      [
        planArea(ROWS_ABOVE_RULES, 0, ruleHeights.length, 2 * columns.length),
        { size: ruleSize, wrap: true, align },
      ],
    ],
    lines: [],
    pictures: [
      { name: "Board", alt, picture: board, left, top: TITLE_HEIGHT, width, height },
      ...icons,
    ],
  };
  return [plan, square];
}

/** The board as large as it will go, upright or sideways. */
function bestArrangement(job: PrintJob): Arrangement {
  const lessons = howToPlay(drawnSetup(job));
  return (["Portrait", "Landscape"] as const)
    .flatMap((way) => RULE_SIZES.map((size) => arrange(job, lessons, way, size)))
    .reduce((best, other) => (other.square > best.square * WORTH_A_CHANGE ? other : best));
}

function arrange(
  { paper, setup: { board } }: PrintJob,
  lessons: readonly Lesson[],
  orientation: PrintPlan["orientation"],
  ruleSize: number,
): Arrangement {
  const room = roomOn(paper, orientation);
  const rows = Math.ceil(lessons.length / RULE_COLUMNS[orientation]);
  const columns = Array.from({ length: Math.ceil(lessons.length / rows) }, (_, across) =>
    lessons.slice(across * rows, (across + 1) * rows),
  );
  const columnWidth = roundDown(room.width / columns.length);
  const heightOf = (lesson?: Lesson): number =>
    measureText(lesson?.[1] ?? "", columnWidth - ICON_COLUMN)(ruleSize);
  const ruleHeights = Array.from({ length: rows }, (_, down) =>
    roundUp(Math.max(ICON + 3, ...columns.map((column) => heightOf(column[down])))),
  );
  const spare = roundDown((room.height - TITLE_HEIGHT - sum(ruleHeights)) / 2) * 2 - GAP;
  // A point short, as a picture that touches the edge of what prints may lose its own.
  const across = columns.length * columnWidth - 1;
  const square = Math.min(across / (board.columns + 2 * BORDER), spare / (board.rows + 2 * BORDER));
  return { orientation, ruleSize, columns, columnWidth, ruleHeights, square };
}
