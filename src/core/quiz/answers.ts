import { tidy } from "../text/tidy";
import {
  isSameAmount,
  parseAmount,
  spellNumbers,
  withoutPercent,
  type Amount,
  type DecimalMark,
} from "./amounts";
import { plainMaths } from "./maths";
import type { Question } from "./question";

export const VERDICTS = ["right", "almost", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What to change in an answer that is almost right. */
export const HINTS = [
  "digits",
  "whole",
  "decimal",
  "percentage",
  "fraction",
  "mixed",
  "terms",
  "unit",
  "bare",
] as const;
export type Hint = (typeof HINTS)[number];

export type Mark =
  { readonly verdict: "right" | "wrong" } | { readonly verdict: "almost"; readonly hint: Hint };

const RIGHT: Mark = { verdict: "right" };
const WRONG: Mark = { verdict: "wrong" };
const UNKNOWN_NAMED = /^\p{L} ?= ?| ?= ?\p{L}$/u;
/** Words, with none of the signs of a sum. */
const WORDY = /^(?=.*\p{L}[\p{L}\p{M}]{2})(?!\P{L}*(sin|cos|tan|log|sqrt)\b)[^+=^/<>*]*$/u;

/** See docs/reference/quiz.md. `language` is a tag such as "fr", in which both sides' numbers are read. */
export function markAnswer(typed: string, answer: string, language: string): Verdict {
  return markAgainst(typed, answer, language).verdict;
}

/** The best mark that any of a question's answers gives. A choice is right only as it stands. */
export function markQuestion(given: string, question: Question, language: string): Mark {
  const answers = [question.answer, ...(question.also ?? [])];
  // Choices may differ only in what typing forgives, as a capital letter.
  if (question.wrong.includes(given)) return answers.includes(given) ? RIGHT : WRONG;
  if (given === question.answer) return RIGHT;
  const marks = answers.map((answer) =>
    markAgainst(given, answer.includes("\\(") ? plainMaths(answer) : answer, language),
  );
  return VERDICTS.flatMap((best) => marks.filter(({ verdict }) => verdict === best))[0] ?? WRONG;
}

function markAgainst(typed: string, answer: string, language: string): Mark {
  const mark = (0.5).toLocaleString(language, { numberingSystem: "latn" })[1] === "," ? "," : ".";
  let [given, wanted] = [plain(typed, mark), plain(answer, mark)];
  if (given === "") return WRONG;
  if (given === wanted) return RIGHT;
  if (UNKNOWN_NAMED.test(given) !== UNKNOWN_NAMED.test(wanted) || isSameUnknown(given, wanted)) {
    [given, wanted] = [given.replace(UNKNOWN_NAMED, ""), wanted.replace(UNKNOWN_NAMED, "")];
  }
  // In 5! the mark is part of the sum.
  if (!/\d!$/.test(wanted)) given = given.replace(/(\d)[!?]+$/, "$1");

  const withoutRemark = wanted.replace(/ \([^()]*\)|^\([^()]*\) /g, "");
  const accepted = WORDY.test(withoutRemark) ? [wanted, withoutRemark] : [wanted];
  if (accepted.some((each) => essence(each) === essence(given))) return RIGHT;

  const amount = /\d!$/.test(wanted) ? null : parseAmount(withoutRemarkBesideUnit(wanted));
  if (!amount) return WRONG;
  const offered = parseAmount(given);
  if (offered) return markAmount(offered, amount);
  return /^\D*\p{L}\D*$/u.test(given) ? { verdict: "almost", hint: "digits" } : WRONG;
}

function isSameUnknown(given: string, wanted: string): boolean {
  const unknownOf = (text: string): string | undefined =>
    UNKNOWN_NAMED.exec(text)?.[0].replace(/[ =]/g, "");
  return unknownOf(given) === unknownOf(wanted);
}

/** "12 cm (about)", but not "3 (x + 1)". */
function withoutRemarkBesideUnit(text: string): string {
  return text.replace(/ \(\p{L}{2}[\p{L}\p{M} ]*\)$/u, "");
}

function markAmount(given: Amount, wanted: Amount): Mark {
  const almost = (hint: Hint): Mark => ({ verdict: "almost", hint });
  if (!isSameAmount(given, wanted)) {
    const isConverted = isSameAmount(withoutPercent(given), withoutPercent(wanted));
    return isConverted ? almost(formOf(wanted)) : WRONG;
  }
  if (given.form !== wanted.form) return almost(formOf(wanted));
  if (given.bottom !== wanted.bottom) return almost("terms");
  const [unit, wantedUnit] = [given.unit.replace("°", ""), wanted.unit.replace("°", "")];
  const isOtherMoney = given.currency && wanted.currency && given.currency !== wanted.currency;
  if (!isOtherMoney && (unit === "" || unit === wantedUnit)) return RIGHT;
  return almost(wanted.unit || wanted.currency ? "unit" : "bare");
}

function formOf({ form, unit, bottom }: Amount): Hint {
  if (unit === "%" && form === "decimal") return "percentage";
  return form === "decimal" && bottom === 1n ? "whole" : form;
}

/** One spelling for what keyboards and habits spell in several ways. */
function plain(text: string, mark: DecimalMark): string {
  const spelt = text
    // Before NFKC, which would make 52 of 5², and 11/2 of 1½.
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, "^$&")
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[´`‘’‚‛ʼ′]/g, "'")
    .replace(/[º˚]/g, "°")
    .normalize("NFKC");
  const signs = tidy(spelt.toLowerCase())
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/["“”„«»‹›「」]/g, " ")
    .replace(/(^|\s)'(.+?)'(?=$|[\s.,!?])/g, "$1$2")
    .replace(/ ?[/⁄∕] ?/g, "/")
    .replace(/[×*]/g, "x")
    .replace(/٫/g, mark)
    .replace(/٬/g, "")
    .replace(/٪/g, "%")
    // A pair of coordinates.
    .replace(/\((-?\d+),(-?\d{1,2})\)/g, mark === "." ? "($1, $2)" : "$&");
  // An answer may be just a quotation mark.
  return spellNumbers(tidy(signs), mark) || tidy(spelt);
}

/** Without the punctuation and the spaces that change nothing. */
function essence(text: string): string {
  const bare = (WORDY.test(text) ? text.replace(/[()]/g, " ") : text)
    .replace(/(\d) ?: ?(?=\d)/g, "$1∶")
    .replace(/\d\.(?=\d)|\d!|([.!,;:?¿¡…।॥。、،؛؟])/g, (found, stop?: string) =>
      stop ? " " : found,
    )
    // In a-b it is a minus.
    .replace(/([\p{L}\p{M}]{3}) ?- ?(?=\p{L})|(\p{L}) ?- ?(?=[\p{L}\p{M}]{3})/gu, "$1$2")
    .replace(/(\d) +(?=\d)| /g, (_, digit?: string) => (digit ? `${digit} ` : ""));
  // The answer may be the punctuation.
  return bare || text;
}
