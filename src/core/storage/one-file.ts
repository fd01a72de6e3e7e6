import * as v from "valibot";
import { escape } from "../art/svg";
import { pictureEntries } from "./pictures";
import { makeStored, parseStored, readJson, type StoredFormat } from "./versioned";

/** Each picture is its stored text, with a version of its own. */
const CARRIED: StoredFormat<{ pictures: Record<string, string> }> = {
  schema: v.object({ pictures: v.record(v.string(), v.string()) }),
  migrations: [],
};

/** Puts a link's board, and pictures by their keys, in the one file. */
export function withBoard(
  page: string,
  link: string,
  pictures: ReadonlyMap<string, string>,
): string {
  const carried =
    pictures.size > 0 ? makeStored(CARRIED, { pictures: Object.fromEntries(pictures) }) : "";
  const contents: Record<string, string> = { board: link, pictures: escape(carried) };
  // Only the first of each: the page's own code may speak of them too.
  return Object.entries(contents).reduce(
    (text, [name, content]) =>
      text.replace(metaPattern(name), (_, start: string) => start + content),
    page,
  );
}

/** Empty if it has none. */
export function linkInPage(page: string): string {
  return metaPattern("board").exec(page)?.[2] ?? "";
}

function metaPattern(name: string): RegExp {
  return new RegExp(`(<meta name="updown-${name}" content=")([^"]*)`);
}

export function carriedPictures(content: string): Map<string, string> {
  const carried = parseStored(CARRIED, readJson(content));
  return pictureEntries(typeof carried === "string" ? [] : Object.entries(carried.pictures));
}
