import { lastSquare } from "../core/game/board";
import type { Setup } from "../core/game/setup";
import { askingOn, likelyAskOn } from "../core/table/picking";
import { setupOf, type Settings } from "../core/table/settings";
import { say, sentences } from "../core/text/say";
import type { Dialogs } from "./dialogs";
import type { GameDocument } from "./document";
import type { LivePreferences } from "./preferences";

export type AskChange = Partial<Pick<Settings, "ask" | "right" | "overshoot">>;

/** Makes this the board of the next game. Gives what to tell the user, in English, if anything. */
export async function pickBoard(
  { doc, dialogs }: { readonly doc: GameDocument; readonly dialogs: Dialogs },
  board: Setup,
): Promise<string | null> {
  const hers = doc.reading.peek()?.settings;
  if (hers && !(await agreeToPick(dialogs, hers, board))) return null;
  return doc.replaceBoard(board);
}

/** Asks first where a board lacks some of the squares in Ask on. */
export async function agreeToPick(
  dialogs: Dialogs,
  hers: Settings,
  { board }: Setup,
): Promise<boolean> {
  const ask = askingOn(board, hers);
  if (String(ask) === String(hers.ask)) return true;
  const text = sentences(
    say("squaresLacking", { last: lastSquare(board) }),
    say(ask === "every" ? "wouldAskEvery" : "wouldAskFewer"),
  );
  return dialogs.ask({ title: say("changeAskOn"), text, yes: say("pickIt"), no: say("cancel") });
}

export function asksQuestions({ reading }: GameDocument): boolean {
  return (reading.value?.settings.ask ?? "never") !== "never";
}

export async function saveAsking(doc: GameDocument, change: AskChange): Promise<void> {
  const { settings, jumps } = doc.reading.peek() ?? (await doc.refresh());
  const keys = Object.keys(change) as (keyof AskChange)[];
  await doc.saveSettings(setupOf({ ...settings, ...change }, jumps), keys);
}

interface QuizParts {
  readonly doc: GameDocument;
  readonly preferences: LivePreferences;
}

export function switchAskingOn(parts: QuizParts): Promise<void> {
  const { doc } = parts;
  return withQuizDefaults(parts, async () => {
    const { settings } = doc.reading.peek() ?? (await doc.refresh());
    await saveAsking(doc, { ask: likelyAskOn(settings, doc.questions.peek()) });
  });
}

/** For a change that may switch asking on, and so begin a new quiz. */
export async function withQuizDefaults<Result>(
  parts: QuizParts,
  change: () => Promise<Result>,
): Promise<Result> {
  const wasOff = !asksQuestions(parts.doc);
  const result = await change();
  if (wasOff && asksQuestions(parts.doc)) {
    parts.preferences.set({ isQuizNew: true });
    await suitQuizToTeams(parts);
  }
  return result;
}

/** In a new quiz with teams everyone answers, and nobody waits for an exact roll. */
export async function suitQuizToTeams({ doc, preferences }: QuizParts): Promise<void> {
  const { isQuizNew, players } = preferences.current.peek();
  const isUsual = doc.reading.peek()?.settings.ask === "every";
  if (!isQuizNew || !isUsual || !players.some(({ members }) => members)) return;
  preferences.set({ isQuizNew: false });
  await saveAsking(doc, { ask: "round", overshoot: "win" });
}

/** A board with traps has figures too; one with mistakes leaves the last good board's. */
export function setupToAnalyse({ reading, lastGood }: GameDocument): Setup | null {
  return (reading.value?.problems.length ? reading.value.setup : null) ?? lastGood.value;
}
