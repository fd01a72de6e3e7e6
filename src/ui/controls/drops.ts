/** Hears files that are dropped anywhere on the page, until the result is called. With `isFirst`, no other listener does. */
export function hearDrops(onFiles: (files: File[]) => void, isFirst: boolean = false): () => void {
  const hear = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would leave the game to show the file.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  const listening = new AbortController();
  for (const type of ["dragover", "drop"] as const)
    addEventListener(type, hear, { capture: isFirst, signal: listening.signal });
  return () => listening.abort();
}
