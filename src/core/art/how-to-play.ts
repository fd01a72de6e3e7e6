import { diePicture } from "./dice";
import { bumpPicture } from "./effects";
import { legendPicture } from "./legend";
import type { Picture } from "./picture";
import { piecePicture } from "./pieces";
import { lastSquare } from "../game/board";
import { HIT_SQUARE } from "../game/move";
import { isOn, type Rules } from "../game/rules";
import { snakeWord, type Setup } from "../game/setup";
import { listWords, say, sentences } from "../text/say";

export type Lesson = readonly [picture: Picture, text: string];

const TOO_FAR = { stay: "stayLesson", bounce: "bounceLesson", win: "winLesson" } as const;

function startLesson({ enterOn, start }: Rules): string {
  if (enterOn === "doubles") return say("enterOnDoubles");
  if (isOn(enterOn)) return say("enterOnFace", { faces: listWords(enterOn, "or") });
  return say(start === 1 ? "startOn" : "startBeside");
}

/** How to play under these rules, and no others. */
export function howToPlay({ board, rules, theme }: Setup): Lesson[] {
  const { dice, dieFaces, againOn } = rules;
  const down = snakeWord(theme);
  const lessons: (Lesson | false)[] = [
    [piecePicture("pawn"), startLesson(rules)],
    [
      diePicture(Math.min(3, dieFaces), dieFaces),
      sentences(say("rollAndHop", { dice }), rules.weights !== null && say("loadedDie")),
    ],
    [legendPicture(theme, "ladder"), say("ladderLesson")],
    [legendPicture(theme, "snake"), say("snakeLesson", { down })],
    rules.chain && [legendPicture(theme, "ladder"), say("chainLesson", { down })],
    againOn === "doubles"
      ? [diePicture(dieFaces, dieFaces), say("againOnDoubles")]
      : isOn(againOn) && [
          diePicture(againOn.at(-1) ?? dieFaces, dieFaces),
          say("againOnFace", { faces: listWords(againOn, "or") }),
        ],
    rules.hit && [bumpPicture(), say("hitLesson", { square: HIT_SQUARE })],
    [
      legendPicture(theme, "goal"),
      sentences(say("goalLesson", { last: lastSquare(board) }), say(TOO_FAR[rules.overshoot])),
    ],
  ];
  return lessons.filter((lesson) => lesson !== false);
}
