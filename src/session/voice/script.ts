import { history, type Game } from "../../core/game/game";
import type { QuestionView } from "../../core/game/prompt";
import { CHOICE_LETTERS } from "../../core/quiz/question";
import { actorOf, tell, tellTurn } from "../../core/game/telling";
import { say } from "../../core/text/say";
import type { PromptParts } from "../prompt";
import { promptOf } from "../prompt";

/** What there is to say at one moment. */
export interface Script {
  /** What has just happened, for a listener who saw it happen. */
  readonly news: readonly string[];
  /** What the game waits for. */
  readonly prompt: readonly string[];
  /** The reply to what the player has just done about the prompt, which is not read again with it. */
  readonly reply: readonly string[];
}

const SILENCE: Script = { news: [], prompt: [], reply: [] };

export function scriptOf(parts: PromptParts): Script {
  const [game, asked] = [parts.session.shown.value, promptOf(parts)];
  if (!game || !asked) return SILENCE;
  switch (asked.kind) {
    case "count": {
      const { from: square, steps, hops, hint } = asked;
      const reply = hops.length > 0 ? [String(hops.length)] : hint ? [hint] : [];
      return { news: [], prompt: [say("countQuestion", { square, steps })], reply };
    }
    case "question":
    case "round":
      return askingScript(game, asked.question);
    case "stop":
      return { ...SILENCE, prompt: [say("stopTheDie", { name: actorOf(game, game.seat) })] };
    case "pick": {
      const picks = asked.picks.map(
        ({ face, outcome }) => `${say("pickFace", { face })} ${outcome}`,
      );
      return { ...SILENCE, news: [tell(game)], prompt: [say("pickADie"), ...picks] };
    }
    case "over":
      return { ...SILENCE, prompt: [tell(game)] };
    case "roll":
    case "bots":
    case "faces":
    case "moving":
    case "exhausted":
      return parts.session.phase.value === "ready"
        ? { ...SILENCE, news: [tell(game)], prompt: [tellTurn(game)] }
        : SILENCE;
  }
}

/** The view holds no answer until that is shown, so none can be read too soon. */
function askingScript(game: Game, { text, choices, answer, reply }: QuestionView): Script {
  const asked = history(game).findLast(
    ({ event }) => event?.kind === "asked" || event?.kind === "corrected",
  );
  if (!text || !asked?.before)
    return { news: [tell(game)], prompt: [say("ownQuestion")], reply: [] };
  const lettered = choices.map((choice, at) =>
    say("spokenChoice", { letter: CHOICE_LETTERS.charAt(at), choice }),
  );
  const isRefused = reply?.verdict === "wrong" && reply.text;
  const refusal = isRefused ? [say("answerGiven", { answer: reply.text })] : [];
  const hint = reply?.hint ? [say("almost", { hint: reply.hint })] : [];
  return {
    news: [tell(asked.before)],
    prompt: [tell(asked), ...lettered],
    reply: answer === null ? hint : [...refusal, say("answerShown", { answer })],
  };
}
