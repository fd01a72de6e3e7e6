import { toHandOn, ONE_FILE, withLink } from "../../core/storage/link";
import { say, TranslatedError } from "../../core/text/say";
import { download } from "./download";
import { linkOf } from "./document";
import type { PageParts } from "./parts";

/** Downloads a page that plays this board from disk. */
export async function saveOneFile({ tab, doc, notice }: PageParts): Promise<void> {
  const link = linkOf(toHandOn(doc.board.peek()));
  const page = withLink(tab.ownText ?? (await fetchOneFile()), link);
  download(ONE_FILE, new Blob([page], { type: "text/html" }));
  if (doc.pictures.hasAny) notice.show(say("picturesLeftOut"));
}

async function fetchOneFile(): Promise<string> {
  const response = await fetch(ONE_FILE).catch(() => null);
  if (!response?.ok) throw new TranslatedError(say("notLoaded"));
  return response.text();
}
