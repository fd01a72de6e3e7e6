import type { Question } from "../../quiz/question";
import { say } from "../../text/say";

/** A kind of arithmetic to practise. */
export type Drill =
  | { readonly kind: "tables"; readonly tables: readonly number[]; readonly divides: boolean }
  | { readonly kind: "bonds" | "adding" | "takingAway" | "both"; readonly limit: number };

export const TIMES_TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const LAST_MULTIPLE = 12;
/** More than a lesson asks, and few enough to look through. */
const MOST_OF_A_KIND = 50;

/** The same drill gives the same questions, so asking for it again adds none. */
export function drillQuestions(drill: Drill): Question[] {
  switch (drill.kind) {
    case "tables":
      return drill.tables.flatMap((table) => timesTable(table, drill.divides));
    case "bonds":
      return spread(drill.limit + 1).map((part) =>
        sum(
          `${part} + ? = ${drill.limit}`,
          drill.limit - part,
          say("drillTopic", { kind: "bonds", number: drill.limit }),
        ),
      );
    case "adding":
      return pairsWithin(drill.limit).map(([part, whole]) =>
        sum(
          `${part} + ${whole - part}`,
          whole,
          say("drillTopic", { kind: "adding", number: drill.limit }),
        ),
      );
    case "takingAway":
      return pairsWithin(drill.limit).map(([part, whole]) =>
        sum(
          `${whole} − ${part}`,
          whole - part,
          say("drillTopic", { kind: "takingAway", number: drill.limit }),
        ),
      );
    case "both":
      return (["adding", "takingAway"] as const).flatMap((kind) =>
        drillQuestions({ ...drill, kind }),
      );
  }
}

function timesTable(table: number, divides: boolean): Question[] {
  const topic = say("drillTopic", { kind: "tables", number: table });
  const multiples = Array.from({ length: LAST_MULTIPLE }, (_, index) => index + 1);
  return [
    ...multiples.map((times) => sum(`${times} × ${table}`, times * table, topic)),
    ...(divides ? multiples : []).map((times) => sum(`${times * table} ÷ ${table}`, times, topic)),
  ];
}

function sum(text: string, answer: number, topic: string): Question {
  return { text, answer: String(answer), wrong: [], square: null, topic };
}

/** Pairs with 0 < part < whole ≤ `most`, out of the triangle of all of them. */
function pairsWithin(most: number): [part: number, whole: number][] {
  return spread((most * (most - 1)) / 2).map((index) => {
    const row = Math.floor((1 + Math.sqrt(1 + 8 * index)) / 2);
    return [index - (row * (row - 1)) / 2 + 1, row + 1];
  });
}

/** The numbers below `count` or, if those are too many, one from each of equal stretches. */
function spread(count: number): number[] {
  const length = Math.min(count, MOST_OF_A_KIND);
  const startOf = (stretch: number): number => Math.floor((stretch * count) / length);
  // Steps of the golden ratio leave no pattern, such as even numbers only.
  const along = (stretch: number): number => (stretch * (Math.sqrt(5) + 1) * 0.5) % 1;
  return Array.from(
    { length },
    (_, at) => startOf(at) + Math.floor(along(at) * (startOf(at + 1) - startOf(at))),
  );
}
