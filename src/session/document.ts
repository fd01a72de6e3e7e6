import type { ReadonlySignal } from "@preact/signals";
import type { Random } from "../core/game/random";
import type { Setup } from "../core/game/setup";
import type { Question } from "../core/quiz/question";
import type { SheetPlan } from "../core/sheets/plan";
import type { PrintPlan } from "../core/sheets/print/plan";
import type { BoardEdit } from "../core/table/board-edit";
import type { Grid } from "../core/table/grid";
import type { QuestionReading } from "../core/table/questions/reading";
import type { Reading } from "../core/table/read";
import type { SettingKey } from "../core/table/settings";
import type { OwnPictures } from "./own-pictures";

/** All that play needs of a document. */
export interface SetupSource {
  /** The latest set-up without problems. It stays the same object until it changes. */
  readonly lastGood: ReadonlySignal<Setup | null>;
  /** The latest usable questions. They stay the same list until they change. */
  readonly questions: ReadonlySignal<readonly Question[]>;
  readonly pictures: OwnPictures;
  /** It came by a link for pupils, so nothing may show its answers or change it. */
  readonly isForPupils?: boolean;
  /** Read afresh. Null while it has problems. */
  forNewGame(): Promise<Setup | null>;
}

/** The board, questions and pictures, wherever a host keeps them. No change loses what it replaces. */
export interface GameDocument extends SetupSource {
  /** For the sentences that say so. */
  readonly keptIn: "workbook" | "browser";
  /** The board with its problems. Null while there is none. */
  readonly reading: ReadonlySignal<Reading | null>;
  /** The last good set-up before the latest change of board or rules. */
  readonly previous: ReadonlySignal<Setup | null>;
  readonly questionReading: ReadonlySignal<QuestionReading | null>;
  /** Ask on is set, and the questions have problems or there are none. */
  readonly lacksQuestions: ReadonlySignal<boolean>;
  /** Changes whenever the earlier boards may have. */
  readonly earlierStamp: ReadonlySignal<unknown>;
  /** Only where it lies in cells, which the user may edit. */
  readonly cells?: DocumentCells;
  /** The board as it is once every change that is under way has been made. */
  refresh(): Promise<Reading>;
  /** Stores those settings of a set-up that `keys` names. */
  saveSettings(setup: Setup, keys: readonly SettingKey[]): Promise<void>;
  /** Throws, in words for the user, if it cannot be made. It may leave a trap. */
  edit(edit: BoardEdit): Promise<void>;
  /** Puts a board under the user's rules and theme. Gives why those could not be kept, if so. */
  replaceBoard(board: Setup): Promise<string | null>;
  /** Oldest first. */
  earlierBoards(): Promise<KeptBoard[]>;
  /** Adds those that it lacks, and gives how many they were. */
  addQuestions(questions: readonly Question[]): Promise<number>;
  replaceQuestions(questions: readonly Question[]): Promise<void>;
}

export interface DocumentCells {
  /** Takes the user to the board's cells or the questions', and to one of them. */
  select(address?: string, among?: "questions"): Promise<void>;
  /** Throws, in words for the user, if there is none to use. */
  selectedText(): Promise<string>;
  /** Null if there are none, or too many. */
  questionGrid(): Promise<Grid | null>;
}

/** A board that another has taken the place of. */
export interface KeptBoard {
  /** As much of it as is sound. */
  readonly setup: Setup;
  /** Those that come back with it. */
  readonly questions?: readonly Question[];
  readonly hasProblems?: boolean;
  /** The title of the built-in board that it is, where only its rules or look are the user's. */
  readonly builtIn?: string;
  restore(): Promise<void>;
}

export type ReportKind = "report" | "experiment" | "log" | "missed" | "boards";

/** What a host does with a plan. Each gives what to tell the user, in English. */
export interface Reports {
  readonly words: Readonly<Record<"title" | "hint" | "about" | "write" | "print", string>>;
  write(kind: ReportKind, plan: SheetPlan): Promise<string>;
  /** The working's formulas point at the board's cells, so each host plans its own. */
  writeWorking(): Promise<string>;
  writeGame(players: number, random: Random): Promise<string>;
  /** Only where a file can be downloaded. */
  saveCsv?(name: string, rows: readonly (readonly string[])[]): Promise<string>;
  print(plans: readonly PrintPlan[]): Promise<string>;
}
