import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ONE_FILE, PLAY_PAGE } from "../src/core/storage/link";
import { printFigure, printHeading, printTarget, rounded } from "./print";

const built = (file: string): Buffer => readFileSync(path.join("dist", file));

export function benchPlayPage(): void {
  printHeading("The play page");
  const linked = [
    ...String(built(PLAY_PAGE)).matchAll(/(?:src|href)="(play\/[^"]+|[^"]+icon-32.png)"/g),
  ].map(([, file]) => file!);
  const bytes = [PLAY_PAGE, ...linked].reduce((sum, file) => sum + gzipSync(built(file)).length, 0);
  printTarget(
    "Up to the first Roll, gzipped, with styles and icon",
    `${rounded(bytes / 1000)} KB`,
    "at most 160 KB",
    linked.some((file) => file.endsWith(".js")) && bytes <= 160_000,
  );
  printFigure("The one file, as it is mailed", `${rounded(built(ONE_FILE).length / 1000)} KB`);
}
