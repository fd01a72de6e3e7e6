import type { Question } from "../../quiz/question";

/**
 * The list that one edit has pasted over another, without what it has inherited from that one.
 * Null unless some new question has been left with an old one's wrong answers.
 */
export function findPastedOver(
  before: readonly Question[],
  after: readonly Question[],
): Question[] | null {
  const known = new Set(before.map(({ text }) => text));
  let inherits = false;
  const pasted = after.flatMap((question, at) => {
    const old = before[at];
    if (known.has(question.text)) return [];
    // A paste that is narrower than the old list leaves its last cells as they were.
    const kept = question.wrong.findIndex(
      (_, from) => question.wrong.slice(from).join("\n") === old?.wrong.slice(from).join("\n"),
    );
    if (!old || kept < 0) return question;
    inherits ||= question.answer !== old.answer;
    const { text, answer } = question;
    return { text, answer, wrong: question.wrong.slice(0, kept), square: null, topic: "" };
  });
  return inherits ? pasted : null;
}
