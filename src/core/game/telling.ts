import { isLadder, lastSquare, OFF_BOARD, type Jump } from "./board";
import { sum } from "./dice";
import { featuredSeat, playerAt, squareOf, type Game, type Roll } from "./game";
import { HIT_SQUARE } from "./move";
import { snakeWord, type Setup } from "./setup";
import { storyOf } from "./story";
import { isolate, listWords, placeWord, plural, triggerWords } from "../text/english";

const CHEERS = ["Hooray!", "Wheee!", "Up we go!"];
const GROANS = ["Oh no!", "Uh-oh!", "Whoops!"];

/** A player's name, ready to stand in a sentence. */
export function nameOf(game: Game, seat: number): string {
  return isolate(playerAt(game, seat).name);
}

/** What has just happened, in the same words for the pane, the sheet and the terminal. */
export function tell(game: Game): string {
  const { event } = game;
  if (!event) return `${nameOf(game, game.seat)} goes first.`;
  if (event.kind === "new-board") return "The board has changed. Everyone keeps their square.";
  if (event.kind === "play-on") return `Playing on for ${placeWord(game.places.length)} place.`;

  const name = nameOf(game, event.seat);
  const hit = listWords(event.hitSeats.map((seat) => nameOf(game, seat)));
  return [
    `${name} rolls ${tellThrow(event)} ${tellAdvance(game, event)}.`,
    ...event.jumps.map((jump, index) => tellJump(game, jump, game.rolls + index)),
    hit && `Bump! That sends ${hit} back to ${HIT_SQUARE}.`,
    event.again && `${name} rolls again.`,
    event.won && tellFinish(game, event.seat),
  ]
    .filter(Boolean)
    .join(" ");
}

/** "4", or "2 + 5 = 7". */
export function tellThrow({ faces }: Pick<Roll, "faces">): string {
  return faces.length === 1 ? faces.join() : `${faces.join(" + ")} = ${sum(faces)}`;
}

function tellAdvance({ setup }: Game, { advance, from, landed }: Roll): string {
  const last = lastSquare(setup.board);
  switch (advance) {
    case "walked":
      return `and moves to ${landed}`;
    case "entered":
      return `and enters the board on ${landed}`;
    case "bounced":
      return `and bounces off ${last}, back to ${landed}`;
    case "cannot-enter":
      return `but needs ${triggerWords(setup.rules.enterOn)} to enter the board`;
    case "overshot":
      return `but needs exactly ${last - from} to finish, so stays on ${from}`;
  }
}

function tellJump({ setup }: Game, jump: Jump, variety: number): string {
  const [from, to] = jump;
  return isLadder(jump)
    ? `${CHEERS[variety % CHEERS.length]} A ladder climbs from ${from} to ${to}.`
    : `${GROANS[variety % GROANS.length]} A ${snakeWord(setup.theme)} slides from ${from} to ${to}.`;
}

function resultOf(game: Game, seat: number): string {
  const place = game.places.indexOf(seat);
  return place === 0 ? "wins" : `comes ${placeWord(place)}`;
}

/** "Sam wins in 23 moves!" */
export function tellFinish(game: Game, seat: number): string {
  const moves = plural(storyOf(game, seat).rolls, "move");
  return `${nameOf(game, seat)} ${resultOf(game, seat)} in ${moves}!`;
}

/** ["9 ladders", "10 snakes"]. */
export function tellJumpCounts({ board, theme }: Setup): [string, string] {
  const ladders = [...board.jumps].filter(isLadder).length;
  return [plural(ladders, "ladder"), plural(board.jumps.size - ladders, snakeWord(theme))];
}

/** Whose turn it is, or who has just finished. */
export function tellTurn(game: Game): string {
  const seat = featuredSeat(game);
  return nameOf(game, seat) + (game.over ? ` ${resultOf(game, seat)}!` : "’s turn");
}

/** Where everyone stands, and who is next. */
export function tellPositions(game: Game): string {
  const standings = game.players.map((_, seat) => {
    const square = squareOf(game, seat);
    return `${nameOf(game, seat)} is ${square === OFF_BOARD ? "at the start" : `on ${square}`}.`;
  });
  const hasNext = !game.over && game.players.length > 1;
  return [...standings, ...(hasNext ? [`${nameOf(game, game.seat)} is next.`] : [])].join(" ");
}
