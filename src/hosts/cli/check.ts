import type { Command } from "commander";
import { isLadder, lastSquare, type Jump } from "../../core/game/board";
import { snakeWord } from "../../core/game/setup";
import type { Note } from "../../core/table/problem";
import { plural } from "../../core/text/english";
import { QUESTIONS_SHEET } from "../../core/table/questions/reading";
import type { Reading } from "../../core/table/read";
import { DEFAULT_SETTINGS, SETTING_KEYS, SETTINGS, showSetting } from "../../core/table/settings";
import { boardCommand, boardOf, listNotes, readBoard, refusalOf } from "./board";
import { jsonOption } from "./options";
import {
  HOW_TO_ASK,
  listProblems,
  questionsFileOf,
  readGivenQuestions,
  type GivenQuestions,
} from "./questions";
import { BadInput, type Terminal } from "./terminal";

export function addCheck(program: Command, terminal: Terminal): void {
  const command = boardCommand(
    program,
    "check",
    "read a board and its questions, and list their problems",
  );
  command.addOption(jsonOption()).action(async (_, { json }: { json?: boolean }) => {
    const reading = await readBoard(command);
    const { problems, settings } = reading;
    const given = await readGivenQuestions(command, lastSquare(settings.size));
    // A sheet may be called Questions for reasons of its own.
    const matters = settings.ask !== "never" || questionsFileOf(command) !== undefined;
    const quiz = matters ? given : { ...given, problems: [], notes: [] };
    const refusals = [
      ...(problems.length > 0 ? [refusalOf(command, reading).message] : []),
      ...listProblems(quiz),
    ];
    const lines = [
      ...describe(reading, boardOf(command)),
      ...describeQuestions(quiz, settings.ask === "never"),
      ...(refusals.length > 0 ? [] : ["No problems."]),
    ];
    (json ? [toJson(reading, quiz)] : lines).forEach(terminal.out);
    if (refusals.length > 0) throw new BadInput(refusals.join("\n"));
  });
}

function toJson({ jumps, problems, notes, settings }: Reading, quiz: GivenQuestions): string {
  const onSheet = (note: Note): object => ({ ...note, sheet: QUESTIONS_SHEET });
  return JSON.stringify({
    jumps,
    problems: [...problems, ...quiz.problems.map(onSheet)],
    notes: [...notes, ...quiz.notes.map(onSheet)],
    settings,
    questions: quiz.questions,
  });
}

function describeQuestions({ questions, notes }: GivenQuestions, isOff: boolean): string[] {
  const count = plural(questions.length, "question");
  return [
    ...(questions.length > 0 ? [isOff ? `${count}. ${HOW_TO_ASK}` : count] : []),
    ...(notes.length > 0 ? ["Note on the questions:", ...listNotes(notes)] : []),
  ];
}

function describe({ jumps, notes, settings }: Reading, board: string): string[] {
  const list = (noun: string, some: readonly Jump[]): string =>
    [plural(some.length, noun), some.map((jump) => jump.join("→")).join(" ")]
      .filter(Boolean)
      .join(": ");
  const changed = SETTING_KEYS.filter(
    (key) => key !== "size" && showSetting(key, settings) !== showSetting(key, DEFAULT_SETTINGS),
  );
  return [
    `${board}: ${settings.size.columns} × ${settings.size.rows} squares`,
    list("ladder", jumps.filter(isLadder)),
    list(
      snakeWord(settings.theme),
      jumps.filter((jump) => !isLadder(jump)),
    ),
    ...changed.map((key) => `${SETTINGS[key].label}: ${showSetting(key, settings)}`),
    ...(notes.length > 0 ? ["Note:", ...listNotes(notes)] : []),
  ];
}
