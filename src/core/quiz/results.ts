// What any number of quizzes add up to. Their askings are given oldest first.
import { shownName } from "../game/players";
import type { Answer, Asking } from "./askings";
import type { Question } from "./question";

export interface Score {
  readonly name: string;
  right: number;
  wrong: number;
}

export const GROUPINGS = ["team", "pupil", "topic"] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** How one question went: who answered it, once for each time, with what they typed or chose. */
export interface QuestionOutcome {
  readonly question: Question;
  readonly wrong: string[];
  readonly right: string[];
}

/** In order of name, so that no pupil is shown as the last. A team's answer counts for each member. */
export function scoresBy(grouping: Grouping, askings: readonly Asking[]): Score[] {
  const scores = new Map<string, Score>();
  for (const { question, answers } of askings) {
    for (const { team, pupils, right } of answers) {
      const names = {
        team: [shownName(team ?? "")],
        pupil: pupils.map(shownName),
        topic: [question.topic],
      };
      for (const name of names[grouping].filter(Boolean)) {
        const score = scores.get(keyOfName(name)) ?? { name, right: 0, wrong: 0 };
        scores.set(keyOfName(name), score);
        score[right ? "right" : "wrong"]++;
      }
    }
  }
  return [...scores.values()].sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
}

/** Pupils who hand in type their own names. */
function keyOfName(name: string): string {
  return name.trim().toLowerCase();
}

function keyOfQuestion({ text, answer }: Question): string {
  return JSON.stringify([text, answer]);
}

export function whoGave({ team, pupils, isShared }: Answer): string {
  const pupil = shownName(pupils[0] ?? "");
  if (team === null) return pupil;
  return isShared ? shownName(team) : `${pupil} (${shownName(team)})`;
}

/** The most missed come first. */
export function questionOutcomes(askings: readonly Asking[]): QuestionOutcome[] {
  const outcomes = new Map<string, QuestionOutcome>();
  for (const { question, answers } of askings) {
    for (const answer of answers) {
      const outcome = outcomes.get(keyOfQuestion(question)) ?? { question, wrong: [], right: [] };
      outcomes.set(keyOfQuestion(question), outcome);
      const given = answer.replies.filter(Boolean).map((text) => `“${text}”`);
      const who = whoGave(answer);
      outcome[answer.right ? "right" : "wrong"].push(
        given.length > 0 ? `${who}: ${given.join(" → ")}` : who,
      );
    }
  }
  // Of those missed equally often, first the ones that nobody has got since.
  return [...outcomes.values()].sort(
    (one, other) =>
      other.wrong.length - one.wrong.length ||
      (one.wrong.length > 0 ? one.right.length - other.right.length : 0),
  );
}

/** Those that some pupil got wrong the last time that they had them. */
export function missedQuestions(askings: readonly Asking[]): Question[] {
  const missed = new Map<string, { question: Question; by: Set<string> }>();
  for (const { question, answers } of askings) {
    const by = missed.get(keyOfQuestion(question))?.by ?? new Set();
    missed.set(keyOfQuestion(question), { question, by });
    for (const { pupils, right } of answers)
      for (const pupil of pupils) by[right ? "delete" : "add"](keyOfName(pupil));
  }
  return [...missed.values()].filter(({ by }) => by.size > 0).map(({ question }) => question);
}
