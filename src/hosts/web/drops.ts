import type { PageParts } from "./parts";

/** Opens a file that is dropped anywhere on the page, until the result is called. */
export function hearDrops(parts: PageParts): () => void {
  const hear = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the game to show the file.
    event.preventDefault();
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file)
      void parts.notice.attempt(async () =>
        (await import("./choose-file")).chooseFile(parts, file),
      );
  };
  const listening = new AbortController();
  addEventListener("dragover", hear, { signal: listening.signal });
  addEventListener("drop", hear, { signal: listening.signal });
  return () => listening.abort();
}
