import { diePicture } from "./dice";
import { bumpPicture } from "./effects";
import { legendPicture } from "./legend";
import type { Picture } from "./picture";
import { piecePicture } from "./pieces";
import { lastSquare } from "../game/board";
import { HIT_SQUARE } from "../game/move";
import { isOn, type Rules, type SquareList } from "../game/rules";
import { snakeWord, type Setup, type Theme } from "../game/setup";
import { listWords, say, sentences } from "../text/say";

export type Lesson = readonly [picture: Picture, text: string];

/** A longer list is left to the signs on the board. */
const MOST_NAMED = 10;

const TOO_FAR = { stay: "stayLesson", bounce: "bounceLesson", win: "winLesson" } as const;

function startLesson({ enterOn, start }: Rules): string {
  if (enterOn === "doubles") return say("enterOnDoubles");
  if (isOn(enterOn)) return say("enterOnFace", { faces: listWords(enterOn, "or") });
  return say(start === 1 ? "startOn" : "startBeside");
}

function againLesson({ againOn, three, dieFaces }: Rules): Lesson | false {
  if (!isOn(againOn)) return false;
  const [face, words] =
    againOn === "doubles"
      ? [dieFaces, say("againOnDoubles")]
      : [againOn.at(-1) ?? dieFaces, say("againOnFace", { faces: listWords(againOn, "or") })];
  return [
    diePicture(face, dieFaces),
    sentences(words, three !== "none" && say("threeLesson", { three })),
  ];
}

const ON_SQUARES = {
  ask: ["askOnLesson", "askOnMarkLesson"],
  miss: ["missOnLesson", "missOnMarkLesson"],
  bonus: ["bonusOnLesson", "bonusOnMarkLesson"],
} as const;

function squaresLesson(
  theme: Theme,
  kind: keyof typeof ON_SQUARES,
  list: SquareList,
): Lesson | false {
  if (list.length === 0) return false;
  const [named, marked] = ON_SQUARES[kind];
  const words =
    list.length > MOST_NAMED ? say(marked) : say(named, { squares: listWords(list, "or") });
  return [legendPicture(theme, kind), words];
}

function askLesson({ rules: { ask }, theme }: Setup): Lesson | false {
  if (typeof ask !== "string") return squaresLesson(theme, "ask", ask);
  if (ask === "never") return false;
  if (ask === "round") return [legendPicture(theme, "ask"), say("askRoundLesson")];
  const down = snakeWord(theme);
  const words = ask === "every" ? say("askEveryLesson") : say("askJumpsLesson", { down });
  return [legendPicture(theme, "ask"), words];
}

/** How to play under these rules, and no others. */
export function howToPlay(setup: Setup): Lesson[] {
  const { board, rules, theme } = setup;
  const { dice, dieFaces } = rules;
  const down = snakeWord(theme);
  const lessons: (Lesson | false)[] = [
    [piecePicture("pawn"), startLesson(rules)],
    [
      diePicture(Math.min(3, dieFaces), dieFaces),
      sentences(
        rules.moveBy === "either" ? say("pickLesson") : say("rollAndHop", { dice }),
        rules.weights !== null && say("loadedDie"),
      ),
    ],
    [legendPicture(theme, "ladder"), say("ladderLesson")],
    [legendPicture(theme, "snake"), say("snakeLesson", { down })],
    rules.chain && [legendPicture(theme, "ladder"), say("chainLesson", { down })],
    askLesson(setup),
    againLesson(rules),
    squaresLesson(theme, "bonus", rules.bonus),
    squaresLesson(theme, "miss", rules.miss),
    rules.hit && [bumpPicture(), say("hitLesson", { square: HIT_SQUARE })],
    [
      legendPicture(theme, "goal"),
      sentences(say("goalLesson", { last: lastSquare(board) }), say(TOO_FAR[rules.overshoot])),
    ],
  ];
  return lessons.filter((lesson) => lesson !== false);
}
