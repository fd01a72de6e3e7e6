import { moveOf, openPicks } from "../game/actions";
import { choicesOf, CHOICE_LETTERS } from "../game/answers";
import { playerAt, type Game } from "../game/game";
import { say } from "../text/say";
import type { Artwork } from "./artwork";
import { cardSprite } from "./cards";
import { boxAround, type Box } from "./layout";
import { centreOfSquare, type Pose } from "./pose";
import type { Sprite } from "./sprite";

// What a game waits for. Rules that can bring a wait have its shapes from the start, hidden, so
// that none has to be added in the middle of a turn.

const LIT_SIZE = 1.12;
/** Of the question's card. */
const ANSWER_SHARE = 0.26;
const ANSWER_GAP = 0.02;

/** Where each face of an open pick would take the piece. */
export function pickSprites({ layout, litSquares }: Artwork, game: Game, pose: Pose): Sprite[] {
  const moves = pose.isAtRest ? openPicks(game) : [];
  const isShared = moves[0]?.landed === moves[1]?.landed;
  return litSquares.map((look, index) => {
    const face = index + 1;
    const move = moves.find(({ count }) => count === face);
    const sprite = { name: `UpDown pick ${face}`, look, picks: face, span: LIT_SIZE };
    if (!move) return { ...sprite, words: say("dieAlt", { face }), box: null };
    // One that leads nowhere stands aside, so that it does not cover the piece.
    const { x, y } = centreOfSquare(layout, move.landed);
    const isAside = move.landed === move.from || (isShared && move === moves[0]);
    const box = isAside ? boxAround({ x: x - 0.3, y: y - 0.3 }, 0.65) : boxAround({ x, y }, LIT_SIZE);
    return { ...sprite, words: say("pickAlt", { face, square: move.landed }), box };
  });
}

/** The square that is at stake while an answer is awaited. */
export function stakeSprites({ layout, stake }: Artwork, game: Game, pose: Pose): Sprite[] {
  if (!stake) return [];
  const open = pose.isAtRest && game.pending?.waitsFor === "answer" ? game.pending : null;
  const centre = open && centreOfSquare(layout, moveOf(game, open.faces, open.pick).landed);
  const box = centre && boxAround(centre, LIT_SIZE);
  return [{ name: "UpDown stake", look: stake, words: say("stakeAlt"), box, span: LIT_SIZE }];
}

/** The open question with its choices. The answer is not on the sheet at all until it is shown. */
export function questionSprites(artwork: Artwork, game: Game, pose: Pose): Sprite[] {
  if (game.setup.rules.ask === "never") return [];
  const question = pose.isAtRest ? game.pending?.question : null;
  const answer = pose.showsAnswer ? question?.answer : "";
  const choices = question ? choicesOf(question, game.rolls) : [];
  const lines = choices.map((choice, index) => `${CHOICE_LETTERS[index] ?? "•"})  ${choice}`);
  const whole = artwork.layout.question;
  const part = (top: number, bottom: number): Box => ({
    ...whole,
    y: whole.y + whole.height * top,
    height: whole.height * (bottom - top),
  });
  return [
    cardSprite(artwork, {
      name: "UpDown question",
      words: question ? [question.text, ...lines].join("\n") : say("noQuestionAlt"),
      box: answer ? part(0, 1 - ANSWER_SHARE - ANSWER_GAP) : whole,
      isShown: !!question,
      largest: 40,
      bold: true,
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

/** A badge on each piece that will miss its turn. */
export function restSprites({ rest }: Artwork, game: Game, pose: Pose): Sprite[] {
  if (!rest) return [];
  return pose.pieces.map(({ x, y, size }, seat) => ({
    name: `UpDown rest ${seat + 1}`,
    look: rest,
    words: say("willMissTurn", { name: playerAt(game, seat).name }),
    box: game.missing.includes(seat)
      ? boxAround({ x: x + size * 0.35, y: y - size * 0.35 }, size * 0.65)
      : null,
  }));
}
