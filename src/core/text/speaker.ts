import { FluentNumber } from "@fluent/bundle";
import { isolate, makePhrasebook, spoken, type Patterns } from "./language";
import { LANGUAGES } from "./languages";

type Placeholders<Pattern> = Pattern extends `${string}$${infer Name} ${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

/** Exactly the values that a message's pattern names, so that a missing one fails to compile. */
type ValuesFor<Pattern> = [Placeholders<Pattern>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<Pattern>, string | number>>];

/** Gives a message for a player, in their language, with its placeholders filled in. */
type Say<Known> = <Id extends keyof Known & string>(
  id: Id,
  ...values: ValuesFor<Known[Id]>
) => string;

// The digits are the board's in every language. Square 1600 has no comma, but 100,000 rolls has.
const NUMBERS: Intl.NumberFormatOptions = { numberingSystem: "latn", useGrouping: "min2" };

/** Makes a `say` for these English messages and their translations. */
export function speaker<Known extends Patterns>(known: Known): Say<Known> {
  const english = makePhrasebook(LANGUAGES.en.locale, known);
  return (id, ...[values]) => {
    const { translation, direction } = spoken();
    const { bundle, patterns } = translation ?? english;
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new SyntaxError(`The message ${id} is not valid Fluent.`);
    const entries = Object.entries<string | number>(values ?? {}).map(([name, value]) => {
      if (typeof value === "number") return [name, new FluentNumber(value, NUMBERS)] as const;
      const isFenced = direction === "rtl" && !patterns[id]?.includes(`$${name} ->`);
      return [name, isFenced ? isolate(value) : value] as const;
    });
    return bundle.formatPattern(pattern, Object.fromEntries(entries));
  };
}
