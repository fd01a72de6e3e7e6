import { toHandOn, ONE_FILE, type SharedBoard } from "../../core/storage/link";
import { withBoard } from "../../core/storage/one-file";
import { say, TranslatedError } from "../../core/text/say";
import { download } from "./download";
import { linkOf } from "./document";
import type { PageParts } from "./parts";

/** Downloads a page that plays this board from disk. */
export async function saveOneFile(
  { tab, doc, notice }: PageParts,
  board: SharedBoard = doc.board.peek(),
): Promise<void> {
  if (!(await doc.forNewGame())) throw new TranslatedError(say("noLinkYet"));
  const link = linkOf(toHandOn(board));
  const page = withBoard(tab.ownText ?? (await fetchOneFile()), link, doc.pictures.texts);
  download(ONE_FILE, new Blob([page], { type: "text/html" }));
  if (doc.pictures.hasAny) notice.show(say("picturesInFile"));
}

async function fetchOneFile(): Promise<string> {
  const response = await fetch(ONE_FILE).catch(() => null);
  if (!response?.ok) throw new TranslatedError(say("notLoaded"));
  return response.text();
}
