import { isolate, listWords, say, sentences } from "../text/say";
import { moveOf } from "./actions";
import { isLadder, lastSquare, type Jump } from "./board";
import { shows, sum } from "./dice";
import { featuredSeat, leadersOf, playerAt, squareOf, type Game, type Roll } from "./game";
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
  const missed = game.over ? [] : game.missed;
  const passes = missed.map((seat) => say("missesTurn", { name: nameOf(game, seat) }));
  return sentences(tellEvent(game), ...passes);
}

function tellEvent(game: Game): string {
  const { event, pending } = game;
  const name = nameOf(game, game.seat);
  if (!event) return say("goesFirst", { name });
  switch (event.kind) {
    case "roll":
      return tellRoll(game, event);
    case "thrown":
      return say("rolled", { name, dice: tellThrow(moveOf(game, pending?.faces ?? [], null)) });
    case "picked":
      return say("picked", { name, face: pending?.pick ?? 0 });
    case "asked":
      return say("asked", { name, question: isolate(pending?.question?.text ?? "") });
    case "new-board":
      return say("boardChanged");
    case "play-on":
      return say("playingOn", { place: game.places.length + 1 });
    case "skip":
      return say("skipped", { name: nameOf(game, event.seat) });
    case "place":
      return say("pieceMoved", { name: nameOf(game, event.seat), square: event.to });
    case "finish":
      return sentences(say("finishedNow"), tellTurn(game));
  }
}

function tellRoll(game: Game, roll: Roll): string {
  const [hitSeat] = roll.hitSeats;
  const name = nameOf(game, roll.seat);
  const names = listWords(roll.hitSeats.map((seat) => nameOf(game, seat)));
  const isBonus = roll.again && !shows(roll.faces, game.setup.rules.againOn);
  return sentences(
    roll.right === null ? tellPick(game, roll) : tellAnswer(roll),
    tellAdvance(game, roll),
    tellJumpNotTaken(game, roll),
    ...roll.jumps.map((jump, index) => tellJump(game, jump, (game.rolls + index) % VARIETIES)),
    hitSeat !== undefined && say("sentBack", { names, square: squareOf(game, hitSeat) }),
    roll.missesTurn && say("willMissTurn", { name }),
    roll.again && say(isBonus ? "extraRoll" : "rollsAgain", { name }),
    roll.won && tellFinish(game, roll.seat),
  );
}

/** "4", "2 + 5 = 7", or "2 and 5" where the dice are not added up. */
export function tellThrow({ faces, count }: Pick<Roll, "faces" | "count">): string {
  const isAddedUp = faces.length > 1 && count === sum(faces);
  return isAddedUp ? `${faces.join(" + ")} = ${count}` : listWords(faces);
}

function tellPick(game: Game, { seat, pick }: Roll): string | false {
  return pick !== null && say("picked", { name: nameOf(game, seat), face: pick });
}

function tellAnswer({ right, question }: Roll): string {
  if (right) return say("answeredRight");
  const answer = question && isolate(question.answer);
  return sentences(say("answeredWrong"), !!answer && say("answerWas", { answer }));
}

function tellAdvance(game: Game, roll: Roll): string {
  const { board, rules } = game.setup;
  const last = lastSquare(board);
  const dice = tellThrow(roll);
  const told = { name: nameOf(game, roll.seat), dice, square: roll.landed };
  // A throw that was left open has been told already.
  const isTold = roll.pick !== null || roll.right !== null;
  switch (roll.advance) {
    case "walked":
      return say(isTold ? "movesTo" : "walked", told);
    case "entered":
      return say(isTold ? "movesTo" : "entered", told);
    case "bounced":
      return say(isTold ? "bouncesTo" : "bounced", { ...told, last });
    case "cannot-enter":
      return rules.enterOn === "doubles"
        ? say("needsDoubles", told)
        : say("needsFace", { ...told, faces: listWords(rules.enterOn, "or") });
    case "overshot":
      return say(isTold ? "staysOn" : "overshot", { ...told, needed: last - roll.from });
    case "answered-wrong":
      return say("staysOn", told);
    case "third-in-a-row":
      return sentences(
        say("rolled", told),
        say("thirdInARow"),
        say(roll.to === roll.from ? "staysOn" : "goesBackTo", { ...told, square: roll.to }),
      );
  }
}

function tellJumpNotTaken({ setup }: Game, { right, jumps }: Roll): string | false {
  if (setup.rules.ask !== "jumps" || right === null || jumps.length > 0) return false;
  return right ? say("snakeEscaped", { down: snakeWord(setup.theme) }) : say("ladderMissed");
}

function tellJump({ setup }: Game, jump: Jump, variety: number): string {
  const [from, to] = jump;
  return isLadder(jump)
    ? sentences(say("cheer", { variety }), say("climbed", { from, to }))
    : sentences(say("groan", { variety }), say("slid", { from, to, down: snakeWord(setup.theme) }));
}

/** A seat that has finished: its name, and its place from 1. */
export function placing(game: Game, seat: number): { name: string; place: number } {
  const leaders = leadersOf(game);
  const [first = seat] = leaders.includes(seat) ? leaders : [];
  return { name: nameOf(game, seat), place: game.places.indexOf(first) + 1 };
}

/** "Sam wins in 23 moves!" */
export function tellFinish(game: Game, seat: number): string {
  return say("finished", { ...placing(game, seat), moves: storyOf(game, seat).rolls });
}

/** Whose turn it is, or who has just finished. */
export function tellTurn(game: Game): string {
  const seat = featuredSeat(game);
  const sharing = leadersOf(game).map((leader) => nameOf(game, leader));
  if (sharing.length > 1) {
    return say("placeShared", { names: listWords(sharing), place: placing(game, seat).place });
  }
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
