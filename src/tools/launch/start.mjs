import { messageOf } from "./project.mjs";

/**
 * @typedef {"best" | "excel" | "preview"} Place
 * @typedef {object} Means
 * @property {Pick<import("./desktop-excel.mjs").DesktopExcel, "isInstalled" | "sideload">} excel
 * @property {() => Promise<void>} preview
 * @property {(text: string) => void} say
 */

/**
 * Opens UpDown. The best place is desktop Excel, and failing that the preview.
 * @param {Place} place
 * @param {Means} means
 */
export async function start(place, { excel, preview, say }) {
  if (place === "preview") return preview();
  if (place === "best" && !excel.isInstalled()) {
    say("Desktop Excel was not found, so UpDown opens in its preview, a stand-in workbook.");
    return preview();
  }
  try {
    await excel.sideload(say);
  } catch (error) {
    const why = `UpDown could not be opened in Excel. ${messageOf(error)}`;
    if (place === "excel") {
      throw new Error(`${why}\nTo play without Excel: npm run start:preview`, { cause: error });
    }
    say(`${why}\nIt opens in its preview instead. To try Excel again: npm run start:excel`);
    await preview();
  }
}
