import { diePicture } from "../../core/art/dice";
import { bumpPicture } from "../../core/art/effects";
import { legendPicture } from "../../core/art/legend";
import type { Picture } from "../../core/art/picture";
import { piecePicture } from "../../core/art/pieces";
import { lastSquare } from "../../core/game/board";
import { HIT_SQUARE } from "../../core/game/move";
import { isOn, type Overshoot, type Trigger } from "../../core/game/rules";
import { snakeWord, type Setup } from "../../core/game/setup";
import { triggerWords } from "../../core/text/english";

export type Lesson = readonly [picture: Picture, text: string];

const TOO_FAR: Record<Overshoot, string> = {
  stay: "You need the exact number: roll too many, and you stay where you are.",
  bounce: "Roll too many, and you bounce back by the extra squares.",
  win: "Rolling too many is fine.",
};

/** How to play under these rules, and no others. */
export function howToPlay({ board, rules, theme }: Setup): Lesson[] {
  const { dieFaces } = rules;
  const snake = snakeWord(theme);
  const dieFor = (trigger: Trigger): Picture =>
    diePicture(trigger === "doubles" ? dieFaces : (trigger.at(-1) ?? dieFaces), dieFaces);
  const start = isOn(rules.enterOn)
    ? `You wait beside the board until you roll ${triggerWords(rules.enterOn)}. Then you go to square 1.`
    : `Everyone starts ${rules.start === 1 ? "on" : "beside"} square 1.`;
  const roll = rules.dice === 2 ? "Roll both dice, add them up," : "Roll the die,";
  const loaded = rules.weights
    ? " Watch out: the die is loaded, so some numbers come up more often."
    : "";

  const lessons: (Lesson | false)[] = [
    [piecePicture("pawn"), start],
    [diePicture(Math.min(3, dieFaces), dieFaces), `${roll} and hop that many squares.${loaded}`],
    [legendPicture(theme, "ladder"), "Land at the foot of a ladder, and climb up it. Hooray!"],
    [
      legendPicture(theme, "snake"),
      `Land on the ${snake === "snake" ? "head" : "top"} of a ${snake}, and slide down it. Oh no!`,
    ],
    rules.chain && [
      legendPicture(theme, "ladder"),
      `If that brings you to another ladder or ${snake}, take that one too.`,
    ],
    isOn(rules.againOn) && [
      dieFor(rules.againOn),
      `Roll ${triggerWords(rules.againOn)} and move, and you roll again.`,
    ],
    rules.hit && [bumpPicture(), `Land on someone, and they go back to square ${HIT_SQUARE}.`],
    [
      legendPicture(theme, "goal"),
      `The first to reach ${lastSquare(board)} wins. ${TOO_FAR[rules.overshoot]}`,
    ],
  ];
  return lessons.filter((lesson) => lesson !== false);
}
