import { tidy } from "../../text/tidy";
import { quote } from "../problem";
import { placeOfKey, type QuestionRole } from "./headings";

/** A row's Answer, and its options by their place. One that is left empty is "". */
export interface Offer {
  readonly answer: string;
  readonly options: readonly string[];
}

/** Which option an answer names, when it is read as that option's text and as its letter or number. */
interface Matches {
  readonly byText?: number;
  readonly byKey?: number;
}

const KEY = /^(?:(?:option|answer|choice) )?\(?(\w|\d[.,]0+)[.):]?$/i;
const KEY_AND_WORDS = /^(?:option )?\(?(\w)(?:[.):]| [-–—]| (?=\()) ?\(?(.+?)$/i;
const NO_OPTION = /^([-–—]|n\/a)$/i;

/** Without the letters that they may begin with, and without dashes that stand for none. */
export function bareOptions({ answer, options }: Offer): string[] {
  const labels = options.map((text) => /^\(?([a-h])[.)] (.+)$/i.exec(text));
  const isLettered = options.every(
    (text, at) => !text || NO_OPTION.test(text) || placeOfKey(labels[at]?.[1] ?? "") === at,
  );
  const bare = options.map((text, at) => (isLettered && labels[at]?.[2]) || text);
  const real = bare.filter((text) => text && !NO_OPTION.test(text));
  // Among + and ×, a dash is a minus.
  const isMeant = real.length > 0 && real.every((text) => !/[\p{L}\d]/u.test(text));
  return bare.map((text) => (NO_OPTION.test(text) && !isMeant && text !== answer ? "" : text));
}

function matchesOf({ answer, options }: Offer): Matches {
  const find = (wanted: string): number | undefined => {
    const alike = options.flatMap((text, at) => (isSameText(text, wanted) ? at : []));
    const exact = alike.find((at) => options[at] === wanted);
    return exact ?? (alike.length === 1 ? alike[0] : undefined);
  };
  const byText = find(answer);
  if (options.filter(Boolean).length < 2) return { byText };
  const key = placeOfKey(KEY.exec(tidy(answer))?.[1] ?? "") ?? -1;
  if (options[key]) return { byText, byKey: key };
  const [, letter = "", words = ""] = KEY_AND_WORDS.exec(answer) ?? [];
  const both = placeOfKey(letter) ?? -1;
  const agree = [words, words.replace(/\)$/, "")].some((each) =>
    isSameText(options[both] ?? "", each),
  );
  return { byText: byText ?? (agree ? both : undefined) };
}

function isSameText(one: string, other: string): boolean {
  const plain = (text: string): string =>
    tidy(text)
      .normalize()
      .toLowerCase()
      .replace(/(\p{L})\.$/u, "$1");
  return one !== "" && plain(one) === plain(other);
}

/**
 * For each row, the place of its right option, or why that is unclear. "2" could be an option's
 * text or its number, so the list's other rows, or else the column's role, must settle it.
 */
export function findRightOptions(
  offers: readonly Offer[],
  role: QuestionRole,
): (number | string)[] {
  const matches = offers.map(matchesOf);
  const hasTexts = matches.some(({ byText, byKey }) => byText !== undefined && byKey === undefined);
  const hasKeys = matches.some(({ byText, byKey }) => byKey !== undefined && byText === undefined);
  const settled = hasTexts === hasKeys ? role : hasKeys ? "key" : "words";
  const way = role === "answer" ? settled : role;
  const fromZero =
    way !== "words" &&
    offers.some(({ answer }, at) => tidy(answer) === "0" && matches[at]?.byText === undefined);

  return offers.map(({ answer, options }, at) => {
    const { byText, byKey } = matches[at] ?? {};
    const isNumber = /^\d/.test(tidy(answer));
    if (fromZero && isNumber) {
      return "The answers count the options from 0, as one of them is 0. Add 1 to each, or type the right option’s text.";
    }
    if (byText !== undefined && (byKey === undefined || byKey === byText || way === "words"))
      return byText;
    // Where other rows give a number as their text, this one may be a slip.
    const isSafe = way === "key" || !isNumber || !options.some((text) => /^\d/.test(text));
    if (byKey !== undefined && (byText === undefined ? isSafe : way === "key")) return byKey;
    if (byKey !== undefined && byText !== undefined) {
      return `${quote(answer)} could be an option’s text, or could name the option ${quote(options[byKey] ?? "")}. Head this column “Answer text” or “Answer number”.`;
    }
    if (
      /^\w( ?([,;&/+ ]|and) ?\w)+$/i.test(answer) &&
      answer.split(/[ ,;&/+]+|and/).every((key) => !key || options[placeOfKey(key) ?? -1])
    ) {
      return `${quote(answer)} names several options, and a question may have one right answer. Keep one, and clear the other right options.`;
    }
    return `${quote(answer)} names no option. Type the right one’s text, letter or number or, if these are only the wrong ones, head them Wrong answer.`;
  });
}
