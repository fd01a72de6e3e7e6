import { history, memberAt, playerAt, type Game } from "../game/game";
import type { Question } from "./question";

/** One question, put to one player. */
export interface Asking {
  readonly question: Question;
  /** The player's name, or the member's with the team's. */
  readonly who: string;
  /** What was typed or chosen, at each try. */
  readonly replies: readonly string[];
  /** Null if it was never marked or judged. */
  readonly right: boolean | null;
}

/** Each question that was answered or given away, even where its turn was then skipped. */
export function askingsOf(game: Game): Asking[] {
  const askings: Asking[] = [];
  let open: Asking | undefined;
  const note = (change: Partial<Asking>): void => {
    if (!open) return;
    if (askings.at(-1) === open) askings.pop();
    askings.push((open = { ...open, ...change }));
  };
  for (const moment of history(game)) {
    const { event, pending, seat, before } = moment;
    const who = (): string => whoAnswers(before ?? moment, before?.seat ?? seat);
    if (event?.kind === "asked" && pending?.question) {
      open = { question: pending.question, who: who(), replies: [], right: null };
    } else if (event?.kind === "replied" && pending?.reply) {
      const { text, verdict } = pending.reply;
      const right = verdict === "almost" ? null : verdict === "right";
      note({ who: who(), right, replies: [...(open?.replies ?? []), text] });
    } else if (event?.kind === "shown") note({});
    else if (event?.kind === "roll" && event.question) {
      note({ right: event.right, ...(open?.replies.length === 0 && { who: who() }) });
    }
  }
  return askings;
}

export function hasAnswers(game: Game): boolean {
  return askingsOf(game).some(({ right }) => right !== null);
}

function whoAnswers(game: Game, seat: number): string {
  const [{ name }, member] = [playerAt(game, seat), memberAt(game, seat)];
  return member ? `${member} (${name})` : name;
}
