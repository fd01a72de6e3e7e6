import type { Setup } from "../game/setup";
import { linkIn, parseLink } from "./link";

/** A pupil's board, or why it could not be read. */
export interface Entry {
  readonly name: string;
  readonly setup: Setup | string;
}

const LINK_FAULTS = {
  cut: "The link is cut short. Ask for it again.",
  damaged: "The link is damaged. Ask for it again.",
  newer: "The link is from a newer UpDown.",
  oversized: "The link holds too much.",
} as const;

export function boardInLink(link: string): Entry["setup"] {
  const board = parseLink(linkIn(link));
  return typeof board === "string" ? LINK_FAULTS[board] : board.setup;
}

/** A link a line. What stands beside it is taken for the pupil's name. */
export function readLinks(pasted: string): Entry[] {
  return pasted.split(/\r\n?|\n/).flatMap((line, at) => {
    if (line.trim() === "") return [];
    const [address = "", link] = /\S*#(v\S*)/.exec(line) ?? [];
    const setup = link ? boardInLink(link) : "There is no link to a board in it.";
    const beside = line
      .replace(address, "")
      .replace(/\s+/g, " ")
      .replace(/^[\s,;:]+|[\s,;:]+$/g, "");
    const own = typeof setup === "string" ? "" : setup.board.name;
    return {
      name: [beside.slice(0, 60), own].filter(Boolean).join(": ") || `Line ${at + 1}`,
      setup,
    };
  });
}
