import { CannotWrite } from "../../../core/sheets/plan";
import { isPlainName, type Entrant } from "../../../core/game/players";
import type { Setup } from "../../../core/game/setup";
import type { Distribution } from "../../../core/odds/distribution";
import { KEY_SHEET } from "../../../core/sheets/print/plan";
import { forPupils } from "../../../core/storage/link";
import { PICTURE_KEY_PREFIX } from "../../../core/storage/pictures";
import {
  CLASS_KEY,
  classChoicesOf,
  DEFAULT_PREFERENCES,
  makePreferences,
  PREFERENCES_KEY,
} from "../../../core/storage/preferences";
import { listSaves } from "../../../core/storage/save";
import { movePicturesToParts } from "../older-workbooks";
import { removeDrawing } from "../parts";
import type { UsesPane } from "../parts";
import { openWithWorkbook } from "./auto-show";
import type { ClassroomBook } from "./classroom-book";
import {
  checkUnlocked,
  clearGameSheets,
  emptyUndoList,
  findNames,
  hasGameSheets,
  readWinners,
} from "./handout";
import { hideTheory } from "./theory";
import { hideQuestions, QUESTIONS_BACKUP } from "../questions/question-sheet";

export type PrepareParts = UsesPane<
  | "session"
  | "autosave"
  | "store"
  | "preferences"
  | "drawing"
  | "view"
  | "table"
  | "queue"
  | "prediction"
>;

export interface HandoutWishes {
  readonly keepsSeed?: boolean;
  readonly hidesQuestions?: boolean;
  /** The board's exact curve, for a Results sheet that has yet to be made. Null if it has none. */
  readonly curveOf?: (setup: Setup) => Promise<Distribution | null>;
}

export interface Handout {
  /** Of the Start here sheet. */
  readonly name: string;
  /** The teacher's own sheets and copies on which names still stand. */
  readonly withNames: readonly string[];
  /** Answer keys, backups of questions and earlier Start here sheets, which are hers to delete. */
  readonly leftovers: readonly string[];
}

/** Ctrl+Z or a co-author may put something back while it is being cleared. */
const MOST_ROUNDS = 3;

/** Whatever else is stored under a key of ours goes, so that a new kind of entry cannot be forgotten. */
function isHandedOn(key: string): boolean {
  const isKept = key.startsWith(PICTURE_KEY_PREFIX) || key === CLASS_KEY || key === PREFERENCES_KEY;
  return isKept || !key.startsWith("UpDown.");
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
  await store.change(
    [...entries.keys()].filter((key) => !isHandedOn(key)).map((key) => [key, null]),
  );
  await movePicturesToParts(store, entries);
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
  wishes: HandoutWishes = {},
): Promise<Handout> {
  const { table, queue, preferences, prediction } = parts;
  const { setup: hers, problems } = await table.refresh();
  if (!hers || problems.length > 0)
    throw new CannotWrite("Fix the sheet first. Nothing was cleared.");
  if (table.asks.peek()) await table.readQuestions();
  if (table.lacksQuestions.peek())
    throw new CannotWrite("Fix the questions first, or set Ask on to never. Nothing was cleared.");
  await preferences.refresh();
  await queue.run((context) => checkUnlocked(context, prediction.isOn.peek()));
  const names = await namesKnown(parts);

  prediction.guess.value = null;
  // Only a teacher can judge a round.
  const isJudged = preferences.current.peek().answerWay === "teacher";
  const setup = isJudged ? hers : forPupils({ setup: hers, questions: [] }).setup;
  if (setup.rules.ask !== hers.rules.ask) await table.saveSettings(setup, ["ask"]);
  if (preferences.current.peek().collectResults && !(await book.readResults(setup))) {
    const curve = await wishes.curveOf?.(setup);
    if (curve) await book.showResults(setup, curve, prediction.isOn.peek());
    else await preferences.keep({ collectResults: false });
  }
  for (let round = 1; ; round++) {
    if (wishes.hidesQuestions) await hideQuestions(table.sheet);
    await clearForPupils(parts, wishes.keepsSeed);
    await queue.run(clearGameSheets);
    await openWithWorkbook(queue);
    if (prediction.isOn.peek()) await queue.run(hideTheory);
    await queue.run(emptyUndoList);
    if (await isCleared(parts)) break;
    if (round === MOST_ROUNDS) {
      throw new CannotWrite(
        "This workbook is not ready: games or names keep coming back. Ask anyone else who has it open to close it, and prepare it again.",
      );
    }
  }
  const withNames = await queue.run((context) => findNames(context, names));
  // Last, so that no workbook looks ready before it is.
  const { name } = await book.showStartHere(setup);
  const starts = (await book.namesOf("start")).filter((other) => other !== name);
  const answers = await table.sheet.inspect(async (_, { sheets }) =>
    sheets
      .map((sheet) => sheet.name)
      .filter((other) => other.startsWith(KEY_SHEET) || other.startsWith(QUESTIONS_BACKUP)),
  );
  return { name, withNames, leftovers: [...starts, ...answers] };
}

async function isCleared({ store, queue, preferences }: PrepareParts): Promise<boolean> {
  const entries = await store.read();
  const isStoreClear =
    [...entries.keys()].every(isHandedOn) &&
    entries.get(PREFERENCES_KEY) === makePreferences(preferences.current.peek());
  return isStoreClear && !(await queue.run(hasGameSheets));
}

/** Everyone whom the workbook has heard of, to look for afterwards. */
async function namesKnown({ store, queue, preferences }: PrepareParts): Promise<string[]> {
  const { classList, players } = preferences.current.peek();
  const saved = listSaves(await store.read(), "UpDown.").flatMap(
    ({ record }): readonly Entrant[] =>
      typeof record !== "string" && "game" in record ? record.game.players : [],
  );
  const played = [...players, ...saved].flatMap(({ name, members }) => members ?? name);
  const all = new Set([...classList, ...played, ...(await queue.run(readWinners))]);
  return [...all].filter((name) => /\p{L}.*\p{L}/u.test(name) && !isPlainName(name));
}
