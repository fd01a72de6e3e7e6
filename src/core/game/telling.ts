import { isolate, listWords, say, sentences } from "../text/say";
import { isLadder, lastSquare, type Jump } from "./board";
import { sum } from "./dice";
import { featuredSeat, playerAt, squareOf, type Game, type Roll } from "./game";
import { snakeWord, type Setup } from "./setup";
import { storyOf } from "./story";

/** How many cheers there are, and how many groans. */
const VARIETIES = 3;

/** A player's name, ready to stand in a sentence. */
export function nameOf(game: Game, seat: number): string {
  return isolate(playerAt(game, seat).name);
}

/** What has just happened, in the same words for the pane, the sheet and the terminal. */
export function tell(game: Game): string {
  const { event } = game;
  if (!event) return say("goesFirst", { name: nameOf(game, game.seat) });
  switch (event.kind) {
    case "roll":
      return tellRoll(game, event);
    case "new-board":
      return say("boardChanged");
    case "play-on":
      return say("playingOn", { place: game.places.length + 1 });
  }
}

function tellRoll(game: Game, roll: Roll): string {
  const [hitSeat] = roll.hitSeats;
  const names = listWords(roll.hitSeats.map((seat) => nameOf(game, seat)));
  return sentences(
    tellAdvance(game, roll),
    ...roll.jumps.map((jump, index) => tellJump(game, jump, (game.rolls + index) % VARIETIES)),
    hitSeat !== undefined && say("sentBack", { names, square: squareOf(game, hitSeat) }),
    roll.again && say("rollsAgain", { name: nameOf(game, roll.seat) }),
    roll.won && tellFinish(game, roll.seat),
  );
}

/** "4", or "2 + 5 = 7". */
export function tellThrow({ faces }: Pick<Roll, "faces">): string {
  return faces.length === 1 ? faces.join() : `${faces.join(" + ")} = ${sum(faces)}`;
}

function tellAdvance(game: Game, roll: Roll): string {
  const last = lastSquare(game.setup.board);
  const { enterOn } = game.setup.rules;
  const told = { name: nameOf(game, roll.seat), dice: tellThrow(roll), square: roll.landed };
  switch (roll.advance) {
    case "walked":
      return say("walked", told);
    case "entered":
      return say("entered", told);
    case "bounced":
      return say("bounced", { ...told, last });
    case "cannot-enter":
      return enterOn === "doubles"
        ? say("needsDoubles", told)
        : say("needsFace", { ...told, faces: listWords(enterOn, "or") });
    case "overshot":
      return say("overshot", { ...told, needed: last - roll.from });
  }
}

function tellJump({ setup }: Game, jump: Jump, variety: number): string {
  const [from, to] = jump;
  return isLadder(jump)
    ? sentences(say("cheer", { variety }), say("climbed", { from, to }))
    : sentences(say("groan", { variety }), say("slid", { from, to, down: snakeWord(setup.theme) }));
}

/** A seat that has finished: its name, and its place from 1. */
export function placing(game: Game, seat: number): { name: string; place: number } {
  return { name: nameOf(game, seat), place: game.places.indexOf(seat) + 1 };
}

/** "Sam wins in 23 moves!" */
export function tellFinish(game: Game, seat: number): string {
  return say("finished", { ...placing(game, seat), moves: storyOf(game, seat).rolls });
}

/** Whose turn it is, or who has just finished. */
export function tellTurn(game: Game): string {
  const seat = featuredSeat(game);
  if (game.over) return say("placed", placing(game, seat));
  const lastLetter = playerAt(game, seat).name.slice(-1).toLowerCase();
  return say("turn", { name: nameOf(game, seat), lastLetter });
}

export function tellPosition(game: Game, seat: number): string {
  return say("position", { name: nameOf(game, seat), square: squareOf(game, seat) });
}

/** Where everyone stands, and who is next. */
export function tellPositions(game: Game): string {
  return sentences(
    ...game.players.map((_, seat) => tellPosition(game, seat)),
    !game.over && game.players.length > 1 && say("isNext", { name: nameOf(game, game.seat) }),
  );
}

/** What a picture of the board shows. */
export function tellBoard({ board, theme }: Setup): string {
  const ladders = [...board.jumps].filter(isLadder).length;
  const snakes = board.jumps.size - ladders;
  return say("boardAlt", { squares: lastSquare(board), ladders, snakes, down: snakeWord(theme) });
}
