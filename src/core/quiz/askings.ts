import { history, memberAt, openQuestionOf, playerAt, type Game } from "../game/game";
import { racingSeats } from "../game/turns";
import type { Question } from "./question";

/** How one player or team answered. */
export interface Answer {
  readonly team: string | null;
  /** The player, the member whose go it was or, in a round, the whole team. */
  readonly pupils: readonly string[];
  /** True if the team answered as one. */
  readonly isShared?: boolean;
  /** What was typed or chosen, at each try. */
  readonly replies: readonly string[];
  readonly right: boolean;
}

/** One question, put once. It has no answers if it was given away or skipped unjudged. */
export interface Asking {
  readonly question: Question;
  readonly answers: readonly Answer[];
}

/** Each question that was answered, given away, or passed over for the whole class. */
export function askingsOf(game: Game): Asking[] {
  const askings: Asking[] = [];
  let [isListed, replies] = [false, [] as string[]];
  for (const moment of history(game)) {
    const { event, pending, before } = moment;
    const open = before && openQuestionOf(before);
    if (event?.kind === "asked") [isListed, replies] = [false, []];
    if (!before || !event || !open?.question?.text) continue;
    const [listed, asked] = [isListed ? askings.at(-1) : undefined, open.question];
    const note = (answers = listed?.answers ?? [], question = asked): void => {
      askings.splice(askings.length - Number(isListed), 1, { question, answers });
      isListed = true;
    };
    if (event.kind === "replied" && pending?.reply) {
      const { text, verdict } = pending.reply;
      replies = [...replies, text];
      note(
        verdict === "almost"
          ? []
          : [{ ...whoAnswers(before), replies, right: verdict === "right" }],
      );
    } else if (event.kind === "roll") {
      // An absence may have passed the go on since the reply.
      note([{ ...(listed?.answers[0] ?? whoAnswers(before)), replies, right: !!event.right }]);
    } else if (event.kind === "answered") note(answersOfAll(before, event.right));
    else if (event.kind === "shown" || event.kind === "passed-over") note();
    else if (event.kind === "corrected" && listed) note(undefined, event.question);
  }
  return askings;
}

export function hasAnswers(game: Game): boolean {
  return askingsOf(game).some(({ answers }) => answers.length > 0);
}

function whoAnswers(game: Game): Pick<Answer, "team" | "pupils"> {
  const [{ name }, member] = [playerAt(game, game.seat), memberAt(game, game.seat)];
  return { team: member === null ? null : name, pupils: [member ?? name] };
}

function answersOfAll(game: Game, right: readonly number[]): Answer[] {
  return racingSeats(game).flatMap((seat) => {
    const { name, bot, members } = playerAt(game, seat);
    const who = members
      ? { team: name, pupils: members, isShared: true }
      : { team: null, pupils: [name] };
    return bot ? [] : { ...who, replies: [], right: right.includes(seat) };
  });
}

/** `earlier` and the pupils whose own go it was since, with the longest unasked first. */
export function inOrderAsked(earlier: readonly string[], askings: readonly Asking[]): string[] {
  const since = askings
    .flatMap(({ answers }) => answers)
    .flatMap(({ team, pupils, isShared }) => (team === null || isShared ? [] : pupils));
  return [...new Set([...earlier, ...since].reverse())].reverse();
}
