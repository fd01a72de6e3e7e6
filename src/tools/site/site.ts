import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { boardPicture } from "../../core/art/board";
import { escape } from "../../core/art/svg";
import { ONE_FILE, PLAY_PAGE } from "../../core/storage/link";
import { writeXlsx } from "../../files/xlsx/write-book";
import { LOCAL_ADDRESS } from "../launch/desktop-excel.mjs";
import { BOARDS } from "../../core/table/boards";
import { frontPage } from "./front-page";
import { WORKBOOKS } from "./workbooks";

export const ROOT = join(__dirname, "..", "..", "..");

/** Of dist/, only these are published: office.js's licence keeps the preview at home. */
const PUBLISHED = [
  "taskpane.html",
  "big-screen.html",
  "pane",
  "assets",
  PLAY_PAGE,
  "big-screen",
  "play",
  ONE_FILE,
  "offline.js",
  "play.webmanifest",
];

/** Replaces `folder` with the site for this address. dist/ must have been built. */
export async function writeSite(address: string, folder: string): Promise<void> {
  const source = (...names: string[]): Promise<string> => readFile(join(ROOT, ...names), "utf8");
  const manifest = await source("manifest.xml");
  const files: Record<string, string | Uint8Array> = {
    "manifest.xml": manifest.replaceAll(LOCAL_ADDRESS, () => escape(address)),
    "index.html": frontPage(await source("src", "tools", "site", "index.html"), address),
    "site.css": await source("src", "tools", "site", "site.css"),
    "board.svg": boardPicture(BOARDS.classic.setup).svg,
  };
  for (const { file, cover, make } of WORKBOOKS) {
    files[`workbooks/${file}.svg`] = cover.svg;
    files[`workbooks/${file}.xlsx`] = writeXlsx(await make());
  }

  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, "workbooks"), { recursive: true });
  for (const name of PUBLISHED)
    await cp(join(ROOT, "dist", name), join(folder, name), { recursive: true });
  await cp(join(ROOT, "assets", "pictures"), join(folder, "pictures"), { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
}
