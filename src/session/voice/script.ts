import { history, type Game } from "../../core/game/game";
import { CHOICE_LETTERS } from "../../core/quiz/question";
import { actorOf, tell, tellTurn } from "../../core/game/telling";
import { say } from "../../core/text/say";
import { pickViews } from "../picks";
import type { Play } from "../play";
import { questionView, type QuestionView } from "../quiz";

export type ScriptParts = Pick<Play, "session" | "animator" | "preferences">;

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

export function scriptOf(parts: ScriptParts): Script {
  const { session, animator } = parts;
  const [game, phase] = [session.shown.value, session.phase.value];
  if (!game) return SILENCE;

  const count = animator.counting.question.value;
  if (count) {
    const prompt = [say("countQuestion", { square: count.from, steps: count.steps })];
    const hops = animator.counting.counted.value.length;
    return { news: [], prompt, reply: hops > 0 ? [String(hops)] : count.hint ? [count.hint] : [] };
  }
  const question = questionView(parts, "teacher");
  if (question) return askingScript(game, question);

  switch (phase) {
    case "ready":
      return { ...SILENCE, news: [tell(game)], prompt: [tellTurn(game)] };
    case "spinning":
      return { ...SILENCE, prompt: [say("stopTheDie", { name: actorOf(game, game.seat) })] };
    case "picking": {
      const picks = pickViews(game).map(
        ({ face, outcome }) => `${say("pickFace", { face })} ${outcome}`,
      );
      return { ...SILENCE, news: [tell(game)], prompt: [say("pickADie"), ...picks] };
    }
    case "over":
      return { ...SILENCE, prompt: [tell(game)] };
    case "none":
    case "moving":
    case "asking":
    case "exhausted":
      return SILENCE;
  }
}

/** The view holds no answer until that is shown, so none can be read too soon. */
function askingScript(game: Game, { text, choices, answer, reply }: QuestionView): Script {
  const asked = history(game).findLast(({ event }) => event?.kind === "asked");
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
