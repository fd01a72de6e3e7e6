import * as v from "valibot";

export type Unreadable = "damaged" | "newer";

const Versioned = v.object({ version: v.number() });

/** Undefined if the text is not JSON. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads stored JSON that carries a `version`. The version is judged before anything else. */
export function parseVersioned<T extends object>(
  text: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): T | Unreadable {
  const json = readJson(text);
  if (!v.is(Versioned, json) || json.version < 1) return "damaged";
  if (json.version > version) return "newer";
  const parsed = v.safeParse(schema, json);
  return parsed.success ? parsed.output : "damaged";
}
