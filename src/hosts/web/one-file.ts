import { toHandOn, ONE_FILE, withLink } from "../../core/storage/link";
import { say, TranslatedError } from "../../core/text/say";
import { linkOf } from "./document";
import type { PageParts } from "./parts";

const KEPT_FOR_DOWNLOAD_MS = 60_000;

/** Downloads a page that plays this board from disk. */
export async function saveOneFile({ tab, doc, notice }: PageParts): Promise<void> {
  const link = linkOf(toHandOn(doc.board.peek()));
  const page = withLink(tab.ownText ?? (await fetchOneFile()), link);
  download(ONE_FILE, new Blob([page], { type: "text/html" }));
  if (doc.pictures.hasAny) notice.show(say("picturesLeftOut"));
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_DOWNLOAD_MS);
}

async function fetchOneFile(): Promise<string> {
  const response = await fetch(ONE_FILE).catch(() => null);
  if (!response?.ok) throw new TranslatedError(say("notLoaded"));
  return response.text();
}
