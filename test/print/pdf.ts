import { execFileSync, spawnSync } from "node:child_process";
import sharp from "sharp";

export const lacksPoppler = spawnSync("pdftotext", ["-v"]).status !== 0 && !process.env.CI;
const poppler = (tool, pdf, ...options) => execFileSync(tool, options, { input: pdf });

/** Each page's size in points, and its words with how far down they reach. */
export function pagesOf(pdf) {
  const pages = String(poppler("pdftotext", pdf, "-bbox", "-", "-"))
    .split("<page ")
    .slice(1);
  return pages.map((page) => ({
    size: /width="(.+?)" height="(.+?)"/
      .exec(page)
      .slice(1)
      .map((side) => Math.round(side)),
    words: [...page.matchAll(/yMin="(.+?)".*?yMax="(.+?)">(.*?)</g)].map(
      ([, top, bottom, text]) => ({
        text,
        top: Number(top),
        bottom: Number(bottom),
      }),
    ),
  }));
}

/** The longest line across the first page, which is the board's edge, as a share of its width. */
export async function boardShare(pdf) {
  const png = poppler("pdftoppm", pdf, "-png", "-gray", "-r", "150", "-l", "1", "-");
  const { data, info } = await sharp(png)
    .extractChannel(0)
    .raw()
    .toBuffer({ resolveWithObject: true });
  let [longest, run] = [0, 0];
  for (const level of data) longest = Math.max(longest, (run = level < 230 ? run + 1 : 0));
  return longest / info.width;
}
