import { isLadder, type Jump } from "../game/board";
import { HIT_SQUARE, type Move } from "../game/move";
import { isOn, type Overshoot, type RuleName, type Rules } from "../game/rules";
import { snakeWord, type Setup } from "../game/setup";
import { tellThrow } from "../game/telling";
import { listWords, triggerWords } from "../text/english";
import type { Analysis } from "../odds/analyze";
import { finishWords, NO_EFFECT } from "../odds/words";
import type { JumpWorth } from "../odds/worth";
import { inEnglish } from "../text/say";

const TRAPS_NAMED = 12;

const OVERSHOOT_WORDS: Record<Overshoot, string> = {
  stay: "A roll that goes past the last square is lost.",
  bounce: "A roll that goes past the last square bounces back.",
  win: "A roll that goes past the last square wins.",
};

const THREE_WORDS: Record<Rules["three"], string | null> = {
  none: null,
  pass: "A third such throw in a row is lost.",
  back: "A third such throw in a row takes back all three.",
  start: "A third such throw in a row sends the piece to the start.",
};

/** The rules in sentences. A null is a rule that is off, or told in the sentence before it. */
export function ruleWords({ rules }: Pick<Setup, "rules">): string[] {
  const sentences: Record<RuleName, string | null> = {
    dice: diceWords(rules),
    dieFaces: null,
    weights: null,
    start: startWords(rules),
    enterOn: null,
    overshoot: OVERSHOOT_WORDS[rules.overshoot],
    chain: rules.chain ? "A jump that ends on another takes that too." : "One jump a roll at most.",
    againOn: isOn(rules.againOn) ? `Roll again on ${triggerWords(rules.againOn)}.` : null,
    hit: rules.hit ? `Land on another piece, and it goes back to square ${HIT_SQUARE}.` : null,
    ask: askWords(rules),
    right: null,
    three: THREE_WORDS[rules.three],
    miss: rules.miss.length > 0 ? `Miss a turn on ${listWords(rules.miss)}.` : null,
    bonus: rules.bonus.length > 0 ? `An extra roll on ${listWords(rules.bonus)}.` : null,
    moveBy:
      rules.moveBy === "either"
        ? "Move by either die: the figures assume the best pick, not a random one."
        : null,
  };
  return Object.values(sentences).filter((sentence) => sentence !== null);
}

function diceWords({ dice, dieFaces, weights }: Rules): string {
  const [count, noun] = dice === 1 ? ["One", "die"] : ["Two", "dice"];
  return weights
    ? `${count} ${noun} with ${dieFaces} faces, weighted ${weights.join(" : ")}.`
    : `${count} fair ${noun} with ${dieFaces} faces.`;
}

function askWords({ ask, right }: Rules): string | null {
  if (ask === "never") return null;
  const where =
    typeof ask === "string"
      ? { every: "every move", jumps: "each jump", round: "everyone in each round" }[ask]
      : `landing on ${listWords(ask, "or")}`;
  return `A question for ${where}, and the figures assume ${right}% right answers.`;
}

function startWords({ start, enterOn }: Rules): string {
  if (start === 1) return "Start on square 1.";
  return `Start off the board${isOn(enterOn) ? `, and enter on ${triggerWords(enterOn)}` : ""}.`;
}

/** "4", "2 + 5 = 7", or with what was decided: "2 and 5 (pick 5, answer wrong)". */
export function playedWords(move: Move): string {
  const { faces, count, right } = move;
  const isPicked = new Set(faces).size > 1 && faces.includes(count);
  const decided = [isPicked && `pick ${count}`, right === false && "answer wrong"].filter(Boolean);
  const thrown = inEnglish(() => tellThrow(move));
  return decided.length > 0 ? `${thrown} (${decided.join(", ")})` : thrown;
}

/** Why a board has no ordinary figures, or null if it has. */
export function warningWords({ traps, finishChance, endless, rolls }: Analysis): string | null {
  if (traps.length > 0) {
    const more = traps.length - TRAPS_NAMED;
    const named = [...traps.slice(0, TRAPS_NAMED), ...(more > 0 ? [`${more} more`] : [])];
    const squares = `${traps.length === 1 ? "square" : "squares"} ${listWords(named)}`;
    return `A piece can get trapped: from ${squares} it can never finish. So a game has no average length. ${finishWords(finishChance)}`;
  }
  if (!endless) return null;
  return rolls?.median === null
    ? "This game is endless: one piece needs more than 100,000 rolls on average."
    : "This game is endless: a piece alone can finish, but several keep hitting each other back.";
}

/** "Ladder" or "Snake", or "Chute" in the playground. */
export function jumpWord({ theme }: Setup, jump: Jump): string {
  return isLadder(jump) ? "Ladder" : snakeWord(theme).replace(/^./, (first) => first.toUpperCase());
}

/** Whether a jump does the opposite of what it seems to: a ladder that costs rolls, say. */
export function isSurprise({ from, to, rollsAdded }: JumpWorth): boolean {
  const added = rollsAdded ?? 0;
  return isLadder([from, to]) ? added > NO_EFFECT : added < -NO_EFFECT;
}

export const NO_WORTHS =
  "What each jump is worth is left out: with these rules and so many jumps, it would take minutes.";

export function effectWords({ rollsAdded }: JumpWorth): string {
  if (rollsAdded === null) return "Keeps pieces out of a trap";
  if (Math.abs(rollsAdded) <= NO_EFFECT) return "Makes no difference";
  return rollsAdded > 0 ? "Makes the game longer" : "Makes the game shorter";
}
