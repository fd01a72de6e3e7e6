import { signal } from "@preact/signals";
import type { Setup } from "../../core/game/setup";
import type { SharedBoard } from "../../core/storage/link";
import { askingOn } from "../../core/table/picking";
import type { Note } from "../../core/table/problem";
import { settingsOf } from "../../core/table/settings";
import { say } from "../../core/text/say";
import { agreeToPick } from "../../session/edit-document";
import type { QuestionSource } from "../../ui/questions/ImportQuestions";
import { isLost, linkOf } from "./document";
import type { PageParts } from "./parts";
import { visitOf } from "./board-storage";

/** What was found in the file that was last opened, which is told until the board changes. */
export interface FileReport {
  readonly board: SharedBoard;
  readonly name: string;
  readonly problems: readonly Note[];
  readonly notes: readonly Note[];
  readonly pictures?: ReadonlyMap<string, string>;
}

export const fileReport = signal<FileReport | null>(null);

/** A file whose questions wait to be checked. */
export interface FileToCheck extends FileReport, QuestionSource {
  /** Its board, if it has one. */
  readonly setup: Setup | null;
}

export const fileToCheck = signal<FileToCheck | null>(null);

const NO_QUESTIONS =
  "Ask on is set, but there are no questions. Open a file of questions first, or set it to never.";

/** Opens a file's board, or first shows its questions. */
export function chooseFile(parts: PageParts, file: File): Promise<void> {
  return parts.notice.attempt(async () => {
    const { readFile } = await import("./read-file");
    const { setup, saysWhenToAsk, questions: grid, ...found } = await readFile(file);
    const report = { name: file.name, board: parts.doc.board.peek(), ...found };
    fileToCheck.value = grid && { ...report, setup, grid };
    if (grid) return parts.navigation.go("questions");

    // A board alone leaves the quiz as it is.
    const { questions, setup: present } = parts.doc.board.peek();
    const refusal =
      setup && setup.rules.ask !== "never" && questions.length === 0
        ? [{ cells: [], message: NO_QUESTIONS }]
        : found.problems;
    if (!setup || refusal.length > 0) {
      fileReport.value = { ...report, problems: refusal };
      return parts.navigation.go("board");
    }
    const hers = settingsOf(present);
    if (!saysWhenToAsk && !(await agreeToPick(parts.dialogs, hers, setup))) return;
    const quiz = saysWhenToAsk ? {} : { ask: askingOn(setup.board, hers), right: hers.right };
    await openBoard(
      parts,
      { setup: { ...setup, rules: { ...setup.rules, ...quiz } }, questions },
      report,
    );
  });
}

/** Under an id of its own, so that this board's game is kept. */
export async function openBoard(
  parts: PageParts,
  board: SharedBoard,
  report: FileReport,
): Promise<void> {
  const before = parts.doc.board.peek();
  const shown = (await mayLeave(parts)) && (await parts.tab.open(visitOf(linkOf(board))));
  if (!shown) return;
  // What is stored may be from an earlier opening of this file, and changed since.
  shown.doc.change(board);
  if (isLost(before, board)) shown.doc.keep(board, before);
  fileToCheck.value = null;
  fileReport.value = { ...report, board: shown.doc.board.peek() };
  shown.navigation.go("board");
  await shown.notice.attempt(() => takePictures(shown, report.pictures));
}

/** It asks before they take the place of others that this board has here. */
async function takePictures(
  { pictures, dialogs }: PageParts,
  entries: ReadonlyMap<string, string> = new Map(),
): Promise<void> {
  const isOther = ([key, text]: [string, string]): boolean =>
    (pictures.texts.get(key) ?? text) !== text;
  const question = {
    title: say("ownPictures"),
    text: say("replacePictures"),
    yes: say("replaceMine"),
    no: say("keepMine"),
  };
  const keepsOwn = [...entries].some(isOther) && !(await dialogs.ask(question));
  await pictures.takeIn(new Map([...entries].filter((entry) => !keepsOwn || !isOther(entry))));
}

/** It asks only where the browser has not stored the game. */
export async function mayLeave({ store, games, dialogs }: PageParts): Promise<boolean> {
  if (store.autosaveState.peek() !== "no-room" || !games.hasUnfinished.peek()) return true;
  const [title, text] = [say("leaveTitle"), say("browserFull")];
  return dialogs.ask({ title, text, yes: say("open"), no: say("keepIt") });
}
