import type { Command } from "commander";
import { lastSquare } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import type { Setup } from "../../core/game/setup";
import type { Grid } from "../../core/table/grid";
import type { Problem } from "../../core/table/problem";
import { readQuestions } from "../../core/table/questions/read";
import { QUESTIONS_SHEET, type QuestionReading } from "../../core/table/questions/reading";
import { plural } from "../../core/text/english";
import { BadFile, isWorkbook } from "../../files/bad-file";
import { readBoardBytes } from "../../files/board-file";
import { readOwnQuestionGrid, readQuestionGrid } from "../../files/question-grid";
import { boardOf, listNotes, refusingBadFiles } from "./board";
import { BadInput, type Terminal } from "./terminal";

export interface GivenQuestions extends QuestionReading {
  /** Where they are, as a message names it. */
  readonly source: string;
}

export const HOW_TO_ASK =
  "Ask on is never, so none is asked. Give --ask every, jumps, round or some squares.";

export function questionsFileOf(command: Command): string | undefined {
  return command.opts<{ questions?: string }>().questions;
}

export function readQuestionsFile(path: string): Promise<Grid> {
  return refusingBadFiles(path, async () =>
    readQuestionGrid(await readBoardBytes(path), isWorkbook(path)),
  );
}

/** Those of --questions, or else of the BOARD's own Questions sheet. None is a problem too. */
export async function readGivenQuestions(command: Command, last: number): Promise<GivenQuestions> {
  const [file, board] = [questionsFileOf(command), boardOf(command)];
  let source = file ?? `The ${QUESTIONS_SHEET} sheet of ${board}`;
  const refuse = (message: string): GivenQuestions => {
    const problem: Problem = { kind: "error", cells: [], message };
    return { source, questions: [], problems: [problem], notes: [] };
  };

  let grid: Grid | null = null;
  try {
    if (file !== undefined) grid = await readQuestionsFile(file);
    else if (isWorkbook(board)) grid = readOwnQuestionGrid(await readBoardBytes(board));
  } catch (error) {
    if (error instanceof BadFile) return refuse(error.message);
    throw error;
  }
  if (!grid) {
    source = board;
    return refuse(
      `Ask on is set, but there are no questions. Give --questions FILE, add a sheet called ${QUESTIONS_SHEET}, or give --ask never.`,
    );
  }
  const reading = readQuestions(grid, last);
  return reading.questions.length + reading.problems.length > 0
    ? { ...reading, source }
    : refuse("There are no questions. List them under Question, each with its Answer beside it.");
}

export function listProblems({ source, problems }: GivenQuestions): string[] {
  if (problems.length === 0) return [];
  return [`${source} has ${plural(problems.length, "problem")}:`, ...listNotes(problems)];
}

/** The checked questions for a set-up. It needs none while Ask on is never. */
export async function loadQuestions(
  command: Command,
  terminal: Terminal,
  { board, rules }: Setup,
): Promise<readonly Question[]> {
  const given = await readGivenQuestions(command, lastSquare(board));
  const { source, questions, problems, notes } = given;
  if (rules.ask === "never") {
    if (questions.length > 0)
      terminal.err(`Note: ${source} has ${plural(questions.length, "question")}. ${HOW_TO_ASK}`);
    return [];
  }
  if (problems.length > 0) throw new BadInput(listProblems(given).join("\n"));
  if (notes.length > 0) terminal.err(["Note on the questions:", ...listNotes(notes)].join("\n"));
  return questions;
}
