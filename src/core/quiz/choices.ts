import { shortCode } from "../text/short-code";
import type { Question } from "./question";

/** "Both A and B", "1 and 3 only". */
const NAMES_OTHERS =
  /(^|[\s(])([A-F]\)?|[a-f1-6]\))(,| (and|or|nor|y|o|ni|et|ou|&|और|و)) ?\(?[A-Fa-f1-6]\b|^[a-f1-6] (and|y|et|&) [a-f1-6]( only)?$|^(only|[Bb]oth|[Nn]either|[Ee]ither) [A-Fa-f1-6]\b/u;
/** "All of the above", in the languages that UpDown speaks. */
const COVERS_OTHERS = new RegExp(
  [
    "\\b(all|none|both|neither|any)\\b.*\\b(above|previous|preceding)( \\w+)?\\W*$",
    "^(all|none|both|neither|any)( (of )?(these|them|those|the others|two|three|four)\\b| (answers|options|are)\\b|\\W*$)",
    "^(tod[ao]s|ningun[ao]|amb[ao]s)( .*(anterior|respuesta|opcion|correct|ell[ao]s|est[ao]s).*)?$",
    "^(tou(te)?s|aucune?|les deux)( .*(ci-dessus|précédent|réponse|proposition|ces |celles).*)?$",
    "उपरोक्त|उपर्युक्त|इनमें से|ये सभी|दोनों",
    "ما سبق|ما ذكر|مما سبق|كلاهما",
  ].join("|"),
  "iu",
);

/** Whether a choice means something else, or nothing, once the choices are shuffled. */
export function speaksOfOthers(choice: string): boolean {
  return NAMES_OTHERS.test(choice) || COVERS_OTHERS.test(choice);
}

/**
 * What to choose from, in an order that gives nothing away, or as it was written where a choice
 * speaks of the others. None, if it is not multiple choice.
 */
export function choicesOf({ text, answer, wrong, place }: Question, roll: number): string[] {
  if (wrong.length === 0) return [];
  const others = [...new Set(wrong)].filter((choice) => choice !== answer);
  const withAnswer = (at: number): string[] => [
    ...others.slice(0, at),
    answer,
    ...others.slice(at),
  ];
  if (place !== undefined) return withAnswer(place);

  // An answer in a column of its own has no written place among the wrong ones.
  if (speaksOfOthers(answer)) return withAnswer(others.length);
  const first = others.findIndex(speaksOfOthers);
  if (first >= 0) {
    const isLettered = others.some((choice) => NAMES_OTHERS.test(choice));
    return withAnswer(isLettered ? 0 : parseInt(shortCode(text), 36) % (first + 1));
  }
  const rank = (choice: string): string => shortCode(shortCode(`${roll} ${text} ${choice}`));
  return withAnswer(0).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
