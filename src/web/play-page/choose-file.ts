import { signal } from "@preact/signals";
import type { Note } from "../../core/table/problem";
import { say } from "../../core/text/say";
import { linkOf } from "./page-setups";
import type { PageParts } from "./parts";
import { visitOf } from "./shelves";

/** What was found in the file that was last opened, and the board on whose screen it is told. */
export interface FileReport extends Pick<PageParts, "setups"> {
  readonly name: string;
  readonly problems: readonly Note[];
  readonly notes: readonly Note[];
}

export const fileReport = signal<FileReport | null>(null);

/** Opens a file's board on a shelf of its own, so that this board's game is kept. */
export function chooseFile(parts: PageParts, file: File): Promise<void> {
  return parts.notice.attempt(async () => {
    const { readFile } = await import("./read-file");
    const { board, ...found } = await readFile(file, parts.setups.board.peek());
    if (board && !(await mayLeave(parts))) return;
    const shown = board ? await parts.tab.open(visitOf(linkOf(board))) : parts;
    if (!shown) return;
    fileReport.value = { ...found, name: file.name, setups: shown.setups };
    shown.navigation.go("board");
  });
}

/** It asks only where the browser has not stored the game. */
export async function mayLeave({ store, games, dialogs }: PageParts): Promise<boolean> {
  if (store.autosaveState.peek() !== "no-room" || !games.hasUnfinished.peek()) return true;
  const [title, text] = [say("leaveTitle"), say("browserFull")];
  return dialogs.ask({ title, text, yes: say("open"), no: say("keepIt") });
}

/** Opens a file that is dropped anywhere on the page, until the result is called. */
export function hearDrops(parts: PageParts): () => void {
  const hear = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the game to show the file.
    event.preventDefault();
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) void chooseFile(parts, file);
  };
  const listening = new AbortController();
  addEventListener("dragover", hear, { signal: listening.signal });
  addEventListener("drop", hear, { signal: listening.signal });
  return () => listening.abort();
}
