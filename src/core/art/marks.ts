import { lastSquare } from "../game/board";
import { asksOn } from "../game/move";
import { plainMaths } from "../quiz/maths";
import type { Question } from "../quiz/question";
import type { Setup } from "../game/setup";
import { markEmblem } from "./emblems";
import { UNIT } from "./picture";
import { tellsEnd } from "./signs";
import { box, edge, label, place, WHITE } from "./svg";
import { fitText, LEADING, type FittedText } from "./text-fit";
import { THEME_LOOKS, type Mark } from "./themes";
import { eachSquare } from "./track";

/** The questions that may be written on their squares. */
export interface Lettering {
  readonly questions?: readonly Question[];
  /** The side of a square as it will be seen, which decides how small text may be. */
  readonly squarePoints?: number;
}

/** Under the square's number. */
const ROOM = { width: 86, height: 56 };
const LARGEST = 24;
const LEGIBLE_POINTS = 7.5;
const USUAL_SQUARE_POINTS = 50;

/** The marks of squares that ask, cost a turn or give a roll, and their own short questions. */
export function drawMarks(setup: Setup, lettering: Lettering): string {
  const { board, theme } = setup;
  const look = THEME_LOOKS[theme];
  const texts = fittedQuestions(setup, lettering);
  const taken = new Set([1, lastSquare(board), ...[...board.jumps].flat()]);
  return eachSquare(board, (square, at) => {
    const text = texts.get(square);
    const marks = marksOn(setup, square).map((mark) => markEmblem(mark, look));
    // One mark has the middle, if that is free. Others keep to the side, clear of the number.
    const middle = text || taken.has(square) ? undefined : marks.shift();
    const drawing =
      (text ? questionCard(text, look.marks.ask, look.ink) : "") +
      (middle ? place({ x: 5, y: 16 }, middle, 0.95) : "") +
      marks.map((mark, index) => place({ x: 32, y: -31 + 32 * index }, mark, 0.54)).join("");
    return drawing && place(at, drawing);
  });
}

/** Under Ask on `every`, a mark on each square would tell nothing. */
function marksOn(setup: Setup, square: number): Mark[] {
  const { miss, bonus, ask } = setup.rules;
  const marks: (Mark | false)[] = [
    miss.includes(square) && "miss",
    bonus.includes(square) && "bonus",
    ask !== "every" && asksOn(setup, square) && "ask",
  ];
  return marks.filter((mark) => mark !== false);
}

/** By square, the first of its own questions, where it is asked there and can be read. */
function fittedQuestions(
  setup: Setup,
  { questions = [], squarePoints = USUAL_SQUARE_POINTS }: Lettering,
): Map<number, FittedText | null> {
  const least = Math.ceil((LEGIBLE_POINTS * UNIT) / squarePoints);
  const texts = new Map<number, FittedText | null>();
  for (const { square, text } of questions) {
    if (square === null || texts.has(square) || !asksOn(setup, square)) continue;
    const isFree = square > 1 && square < lastSquare(setup.board) && !tellsEnd(setup, square);
    texts.set(square, isFree ? fitText(plainMaths(text), ROOM, least, LARGEST) : null);
  }
  return texts;
}

function questionCard({ size, lines }: FittedText, rim: string, ink: string): string {
  const height = lines.length * size * LEADING + 3;
  const top = 46 - height;
  const written = lines.map((line, index) =>
    label(line, { x: 0, y: top + size * (1 + index * LEADING) }, size, { fill: ink }),
  );
  return box([-46, top, 92, height], 8, WHITE, edge(rim, 2)) + written.join("");
}
