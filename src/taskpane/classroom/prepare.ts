import { CannotWrite } from "../../core/classroom/plan";
import type { Setup } from "../../core/game/setup";
import { KEY_SHEET } from "../../core/print/plan";
import { PICTURE_KEY_PREFIX } from "../../core/storage/pictures";
import { classChoicesOf, DEFAULT_PREFERENCES } from "../../core/storage/preferences";
import { AUTOSAVE_PREFIX, listSaves, NAMED_SAVE_PREFIX } from "../../core/storage/save";
import { openWithWorkbook } from "../../excel/classroom/auto-show";
import type { ClassroomBook } from "../../excel/classroom/classroom-book";
import { hideTheory } from "../../excel/classroom/theory";
import { hideQuestions } from "../../excel/questions/question-sheet";
import type { Uses } from "../app/pane";
import { removeDrawing } from "../exit/remove-drawing";
import { Prediction } from "./prediction";

export type PrepareParts = Uses<
  "session" | "autosave" | "store" | "preferences" | "drawing" | "view" | "table" | "queue"
>;

export interface HandoutWishes {
  readonly keepsSeed?: boolean;
  readonly hidesQuestions?: boolean;
}

export interface Handout {
  /** Of the Start here sheet. */
  readonly name: string;
  readonly setup: Setup;
  /** How many games the board's Results sheet lists from play on screen. */
  readonly played: number;
  /** Logs, missed lists, answer keys and earlier Start here sheets, which are the teacher's to delete. */
  readonly leftovers: readonly string[];
}

/** Clears the games and the teacher's own preferences. A seed is hers too, unless she hands it on. */
export async function clearForPupils(
  parts: PrepareParts,
  keepsSeed: boolean = false,
): Promise<void> {
  const { session, autosave, store, preferences } = parts;
  autosave.drop();
  await session.close();
  await removeDrawing(parts);
  const entries = await store.read();
  const saves = [AUTOSAVE_PREFIX, NAMED_SAVE_PREFIX].flatMap((kind) => listSaves(entries, kind));
  await store.change(saves.map(({ key }) => [key, null]));
  // Storing them again moves version 1's pictures to where any installation can see them.
  for (const entry of entries)
    if (entry[0].startsWith(PICTURE_KEY_PREFIX)) await store.change([entry]);
  await preferences.refresh();
  const { seed, ...switches } = classChoicesOf(preferences.current.value);
  // A pupil who is alone would otherwise be shown the answer, and judge herself.
  const answerWay = switches.answerWay ?? (parts.table.asks.peek() ? "player" : null);
  await preferences.keep({
    ...DEFAULT_PREFERENCES,
    ...switches,
    answerWay,
    seed: keepsSeed ? seed : null,
  });
}

export async function prepareForPupils(
  parts: PrepareParts,
  book: ClassroomBook,
  { keepsSeed = false, hidesQuestions = false }: HandoutWishes = {},
): Promise<Handout> {
  const { setup, problems } = await parts.table.refresh();
  if (!setup || problems.length > 0)
    throw new CannotWrite("Fix the sheet first. Nothing was cleared.");
  if (parts.table.asks.peek()) await parts.table.readQuestions();
  if (parts.table.lacksQuestions.peek())
    throw new CannotWrite("Fix the questions first, or set Ask on to never. Nothing was cleared.");
  // First, since a workbook that takes no new sheet should lose no game.
  const { name } = await book.showStartHere(setup);
  if (hidesQuestions) await hideQuestions(parts.table.sheet);
  await clearForPupils(parts, keepsSeed);
  await openWithWorkbook(parts.queue);
  const prediction = Prediction.of(parts.preferences);
  prediction.guess.value = null;
  if (prediction.isOn.value) await parts.queue.run(hideTheory);
  const played = (await book.readResults(setup))?.typed.played().length ?? 0;
  const leftovers = (await book.namesOf("log", "missed", "start")).filter(
    (other) => other !== name,
  );
  const keys = await parts.table.sheet.inspect(async (_, { sheets }) =>
    sheets.map((sheet) => sheet.name).filter((other) => other.startsWith(KEY_SHEET)),
  );
  return { name, setup, played, leftovers: [...leftovers, ...keys] };
}
