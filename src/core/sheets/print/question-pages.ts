import { times } from "../../art/svg";
import { THEME_LOOKS } from "../../art/themes";
import { TOP_LEFT, type PlanArea, type PlanBlock } from "../plan";
import { say } from "../../text/say";
import type { CardWords } from "./card-words";
import { fitText, LAST_RESORTS, measureText, type TextHeight } from "./text-height";
import { accentOf, type PrintJob } from "./job";
import { KEY_SHEET, equalRuns, planArea, roomOn, roundDown } from "./plan";
import type { PrintLook, PrintPlan } from "./plan";

// A card lies within one row, and Excel ends a page only between rows. Page breaks would not do,
// as it ignores them on a sheet that is fitted to the page.

const NUMBER_COLUMN = 39;
/** Keeps a card's words from the scissors. */
const PAD_COLUMN = 6;
const CARD_COLUMNS = 3;
const CARDS_DOWN = 6;
const CARD_SIZES = [24, 20, 16, 14, 12, 11];
const SMALL = 11;
const KEY_SIZE = 10;

/** Two cards to a row, each with its number. They are of one size, unless the words need more. */
export function cardPages(job: PrintJob, words: readonly CardWords[]): PrintPlan {
  const room = roomOn(job.paper, "Portrait");
  const width = roundDown(room.width / 2) - NUMBER_COLUMN - PAD_COLUMN;
  const usual = roundDown(room.height / CARDS_DOWN);
  const cards = words.map(({ card, question }) => ({
    question,
    heightAt: measureText(card, width),
  }));
  const deckSize = sizeForDeck(cards, usual);
  const limits = [
    ...CARD_SIZES.filter((size) => size <= deckSize).map((size) => ({ size, height: usual })),
    ...[SMALL, 10, 9].map((size) => ({ size, height: (usual * CARDS_DOWN) / 2 })),
    ...LAST_RESORTS,
  ];
  const fits = cards.map(({ question, heightAt }, index) =>
    fitText(index, question, limits, heightAt),
  );
  const heights = times(Math.ceil(words.length / 2), (row) =>
    Math.max(usual, ...fits.slice(2 * row, 2 * row + 2).map(({ height }) => height)),
  );
  const sides = times(Math.min(2, words.length), (side) => {
    const isHere = (_: unknown, index: number): boolean => index % 2 === side;
    const cells = words.map(({ card }, index) => [index + 1, card]).filter(isHere);
    const area = planArea(0, side * CARD_COLUMNS, cells.length, CARD_COLUMNS);
    return { cells, area, sizes: fits.filter(isHere).map(({ size }) => size) };
  });
  const fill = job.ink === "colour" ? THEME_LOOKS[job.setup.theme].squares[0] : undefined;
  const numbers: PrintLook = { size: 12, bold: true, colour: accentOf(job), fill };
  return {
    ...runningOn(job, "Print cards"),
    widths: [0, 1].flatMap(() => [NUMBER_COLUMN, width, PAD_COLUMN]),
    heights,
    blocks: sides.map(({ cells, area }) => block(`cards ${area.column}`, area.column, cells)),
    looks: sides.flatMap(({ area, sizes }) => [
      [area, { size: deckSize, wrap: true, align: "Center" }] as const,
      [{ ...area, columns: 1 }, numbers] as const,
      ...otherSizes(sizes, deckSize, { ...area, column: area.column + 1, columns: 1 }),
    ]),
    lines: sides.flatMap(({ area }) =>
      (["rows", "left", "right"] as const).map((along) => ({ area, style: "Dash", along })),
    ),
  };
}

/** The largest type that suits nine in ten of the cards that can keep the usual height. */
function sizeForDeck(cards: readonly { heightAt: TextHeight }[], usual: number): number {
  const countAt = (size: number): number =>
    cards.filter(({ heightAt }) => heightAt(size) <= usual).length;
  const enough = Math.max(1, 0.9 * countAt(SMALL));
  return CARD_SIZES.find((size) => countAt(size) >= enough) ?? SMALL;
}

/** For the rows of an area whose type is not the usual size. */
function otherSizes(sizes: readonly number[], usual: number, area: PlanArea): PrintPlan["looks"] {
  return equalRuns(sizes)
    .filter(({ size }) => size !== usual)
    .map(({ first, last, size }) => [
      { ...area, row: area.row + first, rows: last - first + 1 },
      { size },
    ]);
}

/** Each card's number, question and answer. */
export function keyPages(job: PrintJob, words: readonly CardWords[]): PrintPlan {
  const spare = roomOn(job.paper, "Portrait").width - NUMBER_COLUMN;
  const questionWidth = roundDown(spare * 0.6);
  const answerWidth = spare - questionWidth;
  const rows = words.map(({ question, answer }, index) =>
    fitText(
      index,
      question,
      LAST_RESORTS,
      measureText(question, questionWidth),
      measureText(answer, answerWidth),
    ),
  );
  const header = [say("keyCard"), say("keyQuestion"), say("keyAnswer")];
  const cells = words.map(({ question, answer }, index) => [index + 1, question, answer]);
  const all = planArea(0, 0, words.length + 1, 3);
  return {
    ...runningOn(job, KEY_SHEET),
    widths: [NUMBER_COLUMN, questionWidth, answerWidth],
    heights: [30, ...rows.map(({ height }) => height)],
    blocks: [block("key", 0, [header, ...cells])],
    looks: [
      [all, { size: KEY_SIZE, wrap: true }],
      [{ ...all, columns: 1 }, { align: "Center" }],
      [
        { ...all, rows: 1 },
        { bold: true, colour: accentOf(job) },
      ],
      ...otherSizes(
        rows.map(({ size }) => size),
        KEY_SIZE,
        planArea(1, 1, words.length, 2),
      ),
    ],
    lines: [
      { area: all, style: "Continuous", along: "rows" },
      { area: { ...all, columns: 2 }, style: "Continuous", along: "right" },
    ],
  };
}

function runningOn(
  { paper }: PrintJob,
  name: string,
): Pick<PrintPlan, "name" | "paper" | "orientation" | "isOnePage" | "pictures"> {
  return { name, paper, orientation: "Portrait", isOnePage: false, pictures: [] };
}

function block(id: string, column: number, rows: PlanBlock["rows"]): PlanBlock {
  return { id, home: { ...TOP_LEFT, column }, rows, head: {} };
}
