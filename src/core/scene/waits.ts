import { LIT_SHARE } from "../art/effects";
import type { Picture } from "../art/picture";
import { moveOf, openPicks } from "../game/actions";
import { choicesOf } from "../quiz/choices";
import { askingNumber, openQuestionOf, type Game } from "../game/game";
import { plainMaths } from "../quiz/maths";
import { CHOICE_LETTERS } from "../quiz/question";
import { directionOf, isolateIn } from "../text/direction";
import { say } from "../text/say";
import type { Artwork } from "./artwork";
import { cardSprite } from "./cards";
import { countSprites } from "./counting";
import { boxAround, type Box, type Layout } from "./layout";
import { centreOfSquare, type Pose } from "./pose";
import type { Sprite } from "./sprite";

const LIT_SIZE = 1 / LIT_SHARE;
/** Of the question's card. */
const ANSWER_SHARE = 0.22;
const ANSWER_GAP = 0.02;
/** In letters. Under a long question, short choices share a line, which leaves it larger type. */
const LONG_QUESTION = 160;
const SHORT_CHOICE = 16;

/**
 * The picks, counts and questions that a game may wait for. Their shapes are there from the start,
 * hidden, so that none has to be added in the middle of a turn.
 */
export function waitSprites(artwork: Artwork, game: Game, pose: Pose): Sprite[] {
  const { layout, litFaces, hops } = artwork;
  return [
    ...pickSprites(layout, litFaces, game, pose),
    ...countSprites(artwork, pose.count),
    ...(litFaces.length + hops.length > 0 ? [promptSprite(artwork, game, pose)] : []),
    ...(game.setup.rules.ask === "never" ? [] : questionSprites(artwork, game, pose)),
  ];
}

/** It covers the Roll cell for as long as that would do nothing, and says what to do instead. */
function promptSprite(artwork: Artwork, game: Game, pose: Pose): Sprite {
  const isPicking = pose.isAtRest && game.pending?.waitsFor === "pick";
  return cardSprite(artwork, {
    name: "UpDown prompt",
    words: say(pose.count ? "tapTheSquares" : "pickADie"),
    box: artwork.layout.prompt,
    isShown: isPicking || !!pose.count,
    largest: 18,
    bold: true,
  });
}

/** Where each face of an open pick would take the piece. */
function pickSprites(layout: Layout, faces: readonly Picture[], game: Game, pose: Pose): Sprite[] {
  const moves = pose.isAtRest ? openPicks(game) : [];
  const isShared = moves[0]?.landed === moves[1]?.landed;
  return faces.map((look, index) => {
    const face = index + 1;
    const move = moves.find(({ count }) => count === face);
    const sprite = {
      name: `UpDown pick ${face}`,
      look,
      press: { on: "pick", face } as const,
      span: LIT_SIZE,
    };
    if (!move) return { ...sprite, words: say("dieAlt", { face }), box: null };
    const { x, y } = centreOfSquare(layout, move.landed);
    const aside = isShared ? (move === moves[0] ? 0.25 : -0.25) : 0;
    const box = boxAround({ x: x + aside, y: y + aside }, LIT_SIZE);
    return { ...sprite, words: say("pickAlt", { face, square: move.landed }), box };
  });
}

/** The square that is at stake while an answer is awaited. It lies under the pieces. */
export function stakeSprites({ layout, stake: look }: Artwork, game: Game, pose: Pose): Sprite[] {
  if (game.setup.rules.ask === "never") return [];
  const open = pose.isAtRest && game.pending?.waitsFor === "answer" ? game.pending : null;
  const centre = open && centreOfSquare(layout, moveOf(game, open.faces, open.pick).landed);
  const box = centre && boxAround(centre, LIT_SIZE);
  return [{ name: "UpDown stake", look, words: say("stakeAlt"), box, span: LIT_SIZE }];
}

function cardWords(text: string, choices: readonly string[]): string {
  // Under a question that runs from the right, a sum would be turned round.
  const inOwnOrder = (choice: string): string =>
    directionOf(text) === "rtl" ? isolateIn(choice, "rtl") : choice;
  const lines = choices.map(
    (choice, index) => `${CHOICE_LETTERS[index] ?? "•"})  ${inOwnOrder(choice)}`,
  );
  const areShort = choices.length > 0 && choices.every(({ length }) => length <= SHORT_CHOICE);
  if (text.length < LONG_QUESTION || !areShort) return [text, ...lines].join("\n");
  // A line may break only between choices.
  return `${text}\n${lines.map((line) => line.replaceAll(" ", "\u00a0")).join("      ")}`;
}

/** The open question with its choices. The answer is not on the sheet at all until it is shown. */
function questionSprites(artwork: Artwork, game: Game, pose: Pose): Sprite[] {
  const { question, isAnswerShown } = (pose.isAtRest && openQuestionOf(game)) || {};
  const answer = isAnswerShown && question ? plainMaths(question.answer) : "";
  const whole = artwork.layout.question;
  const part = (top: number, bottom: number): Box => ({
    ...whole,
    y: whole.y + whole.height * top,
    height: whole.height * (bottom - top),
  });
  return [
    cardSprite(artwork, {
      name: "UpDown question",
      words: question
        ? cardWords(
            plainMaths(question.text) || say("ownQuestion"),
            choicesOf(question, askingNumber(game)).map(plainMaths),
          )
        : say("noQuestionAlt"),
      box: answer ? part(0, 1 - ANSWER_SHARE - ANSWER_GAP) : whole,
      isShown: !!question,
      largest: 40,
      bold: false,
    }),
    cardSprite(artwork, {
      name: "UpDown answer",
      words: answer || say("noQuestionAlt"),
      box: part(1 - ANSWER_SHARE, 1),
      isShown: !!answer,
      largest: 32,
      bold: true,
      isStressed: true,
    }),
  ];
}
