import * as v from "valibot";
import type { StoredFormat } from "./versioned";

export const UNLISTED_PREFIX = "UpDown.unlisted.";

const cell = v.union([v.string(), v.number()]);
const Unlisted = v.object({
  /** Of the board whose Results it belongs on. */
  label: v.string(),
  row: v.object({ Rolls: cell, Players: cell, Winner: cell, Board: cell, Game: cell }),
  replay: v.nullable(v.string()),
});

/** A won game that waits for its row, as when its Results sheet is protected. */
export type Unlisted = v.InferOutput<typeof Unlisted>;

export const UNLISTED: StoredFormat<Unlisted> = { schema: Unlisted, migrations: [] };
