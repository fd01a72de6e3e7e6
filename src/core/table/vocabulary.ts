import { isUndecoded, LOST_LETTER } from "./problem";

export type Kind = "ladder" | "snake";

/** The end of a jump that a column holds. */
export type End = "from" | "to" | "bottom" | "top" | "head" | "tail";

/** What a piece of text says about the numbers near it. */
export interface Meaning {
  readonly end?: End;
  readonly kind?: Kind;
  /** The text is a kind and no more, as a type or a caption is. */
  readonly isKind?: boolean;
  /** It heads a column that holds no squares, such as a length. */
  readonly isExtra?: boolean;
  readonly isTotal?: boolean;
  /** A number in words. */
  readonly isNumber?: boolean;
}

type Sense = End | Kind | "extra" | "total" | "number" | "filler";

export const COUNTING =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

/** Words that count wherever they stand in a short text. */
const WORDS: Record<Sense, string> = {
  from: `from start starts starting begin begins beginning source src origin entry old von anfang
    départ début depuis desde inicio origen origem partenza inizio van från fra początek mistä
    başlangıç honnan dari από от из откуда начало старт від من البداية से 起点 起點 始点 开始 から 開始 시작 출발`,
  to: `to end ends ending finish stop target destination dest exit new nach bis ziel ende arrivée vers fin
    hasta hacia destino llegada final fim para arrivo fine naar tot eind einde till til slut koniec
    mihin bitiş hová ke προς έως до куда конец финиш إلى النهاية तक 终点 終點 終点 结束 まで 終了 끝 도착`,
  bottom: "bottom foot base low lower lowest unten fuß bas pied abajo pie onder",
  top: "top high higher highest upper oben haut sommet arriba cima boven",
  head: "head mouth kopf tête cabeza cabeça testa kop голова",
  tail: "tail schwanz queue cola cauda coda staart хвост",
  ladder: `ladder ladders leiter leitern échelle échelles escalera escaleras escada escadas scala
    scale drabina drabiny лестница лестницы سلم سلالم सीढ़ी 梯子 はしご 사다리`,
  snake: `snake snakes chute chutes slide slides viper vipers schlange schlangen rutsche rutschen
    serpent serpents serpiente serpientes cobra cobras serpente serpenti slang slangen wąż węże
    змея змеи ثعبان ثعابين साँप 蛇 へび 뱀`,
  extra: `no nr id index row length len distance difference diff change gain loss steps points score
    type kind note notes comment comments länge longueur longitud`,
  total: "total totals subtotal sum count average mean summe gesamt somme suma soma totaal totale",
  number: `${COUNTING.join(" ")} thirty forty fifty sixty seventy eighty ninety hundred`,
  filler: "the a of and my our all big long short little grand number go going up down",
};

/** Words too small or too common to count unless they are the whole text. */
const LONE_WORDS: Partial<Record<Sense, string>> = {
  from: "de da od 从 從",
  to: "do até 到 至",
  ladder: "up l",
  snake: "down s",
};

const LONGEST_HEADING = 5;

/** The words of a text, without case or accents. "fromSquare" and "from_square" are two each. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return (
    plain
      .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function index(lists: Partial<Record<Sense, string>>): Map<string, Sense> {
  const entries = Object.entries(lists) as [Sense, string][];
  return new Map(entries.flatMap(([sense, list]) => wordsOf(list).map((word) => [word, sense])));
}

const SENSES = index(WORDS);
const LONE_SENSES = index(LONE_WORDS);

export function meaningOf(text: string): Meaning {
  // What stands in brackets explains a heading, and may name the other end too.
  const words = wordsOf(text.replace(/(.)\([^()]*\)/g, "$1"));
  if (words.length === 0 || words.length > LONGEST_HEADING) return {};
  const lone = LONE_SENSES.get(words.join(" "));
  const senses = new Set(lone ? [lone] : words.map((word) => SENSES.get(word)));
  senses.delete("filler");
  const only = (...allowed: (Sense | undefined)[]): boolean =>
    senses.size > 0 && [...senses].every((sense) => allowed.includes(sense));
  const kind = sole(senses, ["ladder", "snake"]);
  const counts = senses.has("total") || words.join(" ").startsWith("number of");
  return {
    // "From no." is a square, but "Steps to the top" is not.
    end: senses.has("extra") && !words.includes("no") ? undefined : endOf(senses),
    kind,
    isKind: !counts && !!kind && only(kind),
    isExtra: senses.has("extra"),
    isTotal: counts && only("total", "ladder", "snake", "extra"),
    isNumber: only("number"),
  };
}

const KINDS: readonly Sense[] = ["ladder", "snake"];
const JUMP_SENSES: readonly Sense[] = [...KINDS, "from", "to", "bottom", "top", "head", "tail"];

/** Whether a text of any length has an arrow, or a word for a jump or for one of its ends. */
export function speaksOfJumps(text: string): boolean {
  const senses = wordsOf(text).map((word) => SENSES.get(word));
  return /[→>]/.test(text) || JUMP_SENSES.some((sense) => senses.includes(sense));
}

/** Whether a text that did not decode may have had a word with one of some senses. */
function mayHaveNamed(senses: readonly Sense[]): (text: string) => boolean {
  const outline = (words: string): string[] =>
    words
      .toLowerCase()
      .replace(/[^ -~\n]+/g, LOST_LETTER)
      .match(/[a-z\ufffd]+/g) ?? [];
  const known = new Set(senses.flatMap((sense) => outline(WORDS[sense])).filter(isUndecoded));
  return (text) => isUndecoded(text) && outline(text).some((word) => known.has(word));
}

export const mayHaveNamedKind = mayHaveNamed(KINDS);
export const mayHaveSpokenOfJumps = mayHaveNamed(JUMP_SENSES);

function endOf(senses: ReadonlySet<Sense | undefined>): End | undefined {
  if (senses.has("from") || senses.has("to")) return sole(senses, ["from", "to"]);
  // "Bottom or head" is where a ladder or a snake starts.
  if (senses.has("bottom") && senses.has("head")) return "from";
  if (senses.has("top") && senses.has("tail")) return "to";
  return sole(senses, ["bottom", "top", "head", "tail"]);
}

function sole<T extends Sense>(senses: ReadonlySet<unknown>, among: readonly T[]): T | undefined {
  const found = among.filter((sense) => senses.has(sense));
  return found.length === 1 ? found[0] : undefined;
}
