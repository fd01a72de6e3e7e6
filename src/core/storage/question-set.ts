import * as v from "valibot";
import type { Question } from "../quiz/question";
import { QuestionRecord } from "./game-record";
import { makeStored, parseStored, readJson, type StoredFormat } from "./versioned";

export const QUESTION_SET_PREFIX = "UpDown.set.";

export interface QuestionSet {
  readonly name: string;
  readonly questions: readonly Question[];
}

const SET: StoredFormat<QuestionSet> = {
  schema: v.object({ name: v.string(), questions: v.array(QuestionRecord) }),
  migrations: [],
};

export function makeQuestionSet(set: QuestionSet): string {
  return makeStored(SET, set);
}

/** Those that can be read, in order of name. */
export function listQuestionSets(
  entries: ReadonlyMap<string, string>,
): (QuestionSet & { readonly key: string })[] {
  return [...entries]
    .flatMap(([key, text]) => {
      const set = key.startsWith(QUESTION_SET_PREFIX) ? parseStored(SET, readJson(text)) : "";
      return typeof set === "string" ? [] : { ...set, key };
    })
    .sort((one, other) => one.name.localeCompare(other.name));
}
