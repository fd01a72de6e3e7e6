import { boardPicture } from "../../core/art/board";
import type { Picture } from "../../core/art/picture";
import { seededRandom } from "../../core/game/random";
import { gameBook } from "../../files/game-book";
import { questionsSheet, tableSheet, workingSheet } from "../../files/plain-sheets";
import { bookOf } from "../../files/xlsx/blank";
import type { Book, Sheet } from "../../files/xlsx/book";
import { withResults } from "../../files/xlsx/compute-in-node";
import type { Setup } from "../../core/game/setup";
import { expectedVisits } from "../../core/odds/solved";
import { NO_PHOTOS } from "../../core/sheets/print/job";
import { printPack } from "../../core/sheets/print/pack";
import { BOARDS } from "../../core/table/boards";
import { drillQuestions } from "../../core/table/questions/ready-made";
import { printSheet } from "./print-sheet";

export interface ReadyWorkbook {
  /** Of the .xlsx and of its cover picture, without their endings. */
  readonly file: string;
  readonly title: string;
  readonly about: string;
  readonly cover: Picture;
  make(): Promise<Book>;
}

const { classic, little } = BOARDS;

const QUIZ: Setup = {
  ...little.setup,
  theme: "playground",
  rules: { ...little.setup.rules, ask: "every" },
};

const INK_WORDS = [
  ["colour", "colour"],
  ["black", "black and white"],
] as const;

export const WORKBOOKS: readonly ReadyWorkbook[] = [
  {
    file: "board-to-print",
    title: "The classic board, to print",
    about: "The board with its rules, and counters to cut out, in colour or for the photocopier.",
    cover: boardPicture(classic.setup),
    make: () => printable(classic.setup),
  },
  {
    file: "quick-game-to-print",
    title: "A quick game, to print",
    about: "Thirty large squares, for the youngest and for the last five minutes of a lesson.",
    cover: boardPicture(little.setup),
    make: () => printable(little.setup),
  },
  {
    file: "times-tables-quiz",
    title: "A times tables quiz",
    about:
      "Thirty squares and 60 questions, with cards and answers to print. In UpDown it is ready to play, or to take questions of your own.",
    cover: boardPicture(QUIZ),
    make: () => quiz(QUIZ),
  },
  {
    file: "the-game-in-cells",
    title: "The game in cells",
    about:
      "It plays by formulas alone, with no add-in. Choose Enable Editing, type your throws, and then take it apart.",
    cover: boardPicture({ ...classic.setup, theme: "contrast" }),
    make: async () => gameBook(classic.setup, 2, seededRandom(1)),
  },
  {
    file: "show-the-working",
    title: "Show the working",
    about:
      "How long does a game take? The whole Markov chain, as live formulas. Choose Enable Editing, move a ladder, and watch the answer change.",
    cover: boardPicture(classic.setup, { heat: expectedVisits(classic.setup) ?? undefined }),
    make: async () => withResults(bookOf(workingSheet(classic.setup), tableSheet(classic.setup))),
  },
];

/** On A4. Excel fits each page to Letter too. */
async function printable(setup: Setup): Promise<Book> {
  const sheets: Sheet[] = [];
  for (const [ink, words] of INK_WORDS) {
    for (const plan of printPack({ setup, questions: [], photos: NO_PHOTOS, paper: "A4", ink })) {
      sheets.push(await printSheet(plan, `${plan.name}, ${words}`));
    }
  }
  return bookOf(...sheets, tableSheet(setup));
}

async function quiz(setup: Setup): Promise<Book> {
  const questions = drillQuestions({ kind: "tables", tables: [2, 3, 4, 5, 10], divides: false });
  const plans = printPack({ setup, questions, photos: NO_PHOTOS, paper: "A4", ink: "colour" });
  const pages = await Promise.all(plans.map((plan) => printSheet(plan)));
  return bookOf(questionsSheet(questions), ...pages, tableSheet(setup));
}
