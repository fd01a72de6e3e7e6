import * as v from "valibot";

export type Unreadable = "damaged" | "newer";

/** Turns the JSON of one version into that of the next. It throws if the JSON is damaged. */
export type Migration = (older: unknown) => unknown;

/** One kind of JSON that is kept in workbooks. */
export interface StoredFormat<T> {
  /** Of today's version. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** From version 1 to 2, from 2 to 3, and so on. Adding one is what raises the version. */
  readonly migrations: readonly Migration[];
}

const Versioned = v.object({ version: v.pipe(v.number(), v.minValue(1)) });

export function versionOf({ migrations }: StoredFormat<unknown>): number {
  return migrations.length + 1;
}

/** Undefined if the text is not JSON. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function makeStored<T extends object>(format: StoredFormat<T>, value: T): string {
  return JSON.stringify({ version: versionOf(format), ...value });
}

/** Brings JSON of any earlier version up to date. Its `version` is judged before anything else. */
export function parseStored<T extends object>(
  format: StoredFormat<T>,
  json: unknown,
): T | Unreadable {
  if (!v.is(Versioned, json)) return "damaged";
  if (json.version > versionOf(format)) return "newer";
  if (!Number.isInteger(json.version)) return "damaged";
  try {
    const steps = format.migrations.slice(json.version - 1);
    const latest = steps.reduce<unknown>((older, migrate) => migrate(older), json);
    return v.parse(format.schema, latest);
  } catch {
    return "damaged";
  }
}
