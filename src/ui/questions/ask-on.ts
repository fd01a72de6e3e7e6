import type { Question } from "../../core/quiz/question";
import type { AskOn } from "../../core/game/rules";
import { setupOf, type Settings } from "../../core/table/settings";
import type { LiveTable } from "../../hosts/excel/table/live-table";
import { squaresToAskOn, type AskChange } from "./WhenToAsk";

/** How a list is most likely meant: on its squares if most of it has them, or else on every move. */
export function likelyAskOn(settings: Settings, questions: readonly Question[]): AskOn {
  const placed = questions.filter(({ square }) => square !== null);
  return placed.length * 2 > questions.length ? squaresToAskOn(settings, placed) : "every";
}

/** Writes Ask on or Right answers on the UpDown sheet. */
export async function saveAsking(table: LiveTable, change: AskChange): Promise<void> {
  const { settings, jumps } = table.reading.peek() ?? (await table.refresh());
  const keys = Object.keys(change) as (keyof AskChange)[];
  await table.saveSettings(setupOf({ ...settings, ...change }, jumps), keys);
}

export async function switchAskingOn(table: LiveTable): Promise<void> {
  const { settings } = table.reading.peek() ?? (await table.refresh());
  await saveAsking(table, { ask: likelyAskOn(settings, table.questions.peek()) });
}
