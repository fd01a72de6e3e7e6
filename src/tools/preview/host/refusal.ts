import * as v from "valibot";

/** What Excel answers when it will not do something. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: string, message: string): never {
  throw new Refusal(code, message);
}

export function invalid(message: string): never {
  return refuse("InvalidArgument", message);
}

export function notFound(what: unknown): never {
  return refuse("ItemNotFound", `${String(what)} does not exist.`);
}

export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : invalid(result.issues[0].message);
}

export const TEXT = v.string();
export const FLAG = v.boolean();
export const NUMBER = v.pipe(v.number(), v.finite());
export const WHOLE = v.pipe(v.number(), v.integer());
export const INDEX = v.pipe(WHOLE, v.minValue(0));
export const COUNT = v.pipe(WHOLE, v.minValue(1));
export const DISTANCE = v.pipe(NUMBER, v.minValue(0));
export const LENGTH = v.pipe(NUMBER, v.gtValue(0));

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(NUMBER, v.minValue(least), v.maxValue(most));
}

export function upTo(characters: number): v.GenericSchema<string> {
  return v.pipe(TEXT, v.maxLength(characters));
}

export function oneOf(...choices: string[]): v.GenericSchema<string> {
  return v.picklist(choices);
}

const NAMED_COLOURS: Record<string, string> = { white: "#FFFFFF", black: "#000000" };

export const COLOUR = v.pipe(
  TEXT,
  v.transform((text) => NAMED_COLOURS[text.toLowerCase()] ?? text.toUpperCase()),
  v.regex(/^#[0-9A-F]{6}$/, "A colour must be written as #RRGGBB."),
);
