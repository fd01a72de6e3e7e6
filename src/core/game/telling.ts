import { isolate, listWords, say, sentences } from "../text/say";
import { plainMaths } from "../quiz/maths";
import { moveOf } from "./actions";
import { isLadder, isSameBoard, lastSquare, type Jump } from "./board";
import { shows, sum } from "./dice";
import {
  featuredSeat,
  leadersOf,
  memberAt,
  openQuestionOf,
  playerAt,
  sharersOf,
  squareOf,
  waitsForEveryone,
  type Game,
  type Reply,
  type Roll,
} from "./game";
import { shownName, type Entrant } from "./players";
import { snakeWord, type Setup } from "./setup";
import { storyOf } from "./story";

/** How many cheers there are, and how many groans. */
const VARIETIES = 3;

/** A player's name, ready to stand in a sentence. */
export function nameOf(game: Game, seat: number): string {
  return isolate(shownName(playerAt(game, seat).name));
}

/** Who acts for a seat: the player, or the member of a team whose go it is, with the team. */
export function actorOf(game: Game, seat: number): string {
  const [member, team] = [memberAt(game, seat), nameOf(game, seat)];
  return member === null ? team : say("memberOfTeam", { member: isolate(member), team });
}

interface Subject {
  readonly name: string;
  readonly who: "player" | "team";
}

function subjectOf(game: Game, seat: number): Subject {
  return { name: nameOf(game, seat), who: memberAt(game, seat) === null ? "player" : "team" };
}

/** Who made the last action, though the team's go may have passed on since. */
function lastActor(game: Game, seat: number): string {
  return actorOf(game.before ?? game, seat);
}

/** What has just happened, in the same words for the pane, the sheet and the terminal. */
export function tell(game: Game): string {
  const justMissed = game.over ? [] : game.justMissed;
  const passes = justMissed.map((seat) => say("missesTurn", subjectOf(game, seat)));
  const endsRound = game.round && game.over && game.event?.kind !== "finish";
  return sentences(tellEvent(game), ...passes, !!endsRound && tellTurn(game));
}

function tellEvent(game: Game): string {
  const { event, pending } = game;
  const name = actorOf(game, game.seat);
  if (!event) return game.round ? say("askRoundLesson") : say("goesFirst", { name });
  switch (event.kind) {
    case "roll":
      return tellRoll(game, event);
    case "thrown":
      return say("rolled", { name, dice: tellThrow(moveOf(game, pending?.faces ?? [], null)) });
    case "picked":
      return say("picked", { name, face: pending?.pick ?? 0 });
    case "asked":
    case "corrected": {
      const question = isolate(plainMaths(openQuestionOf(game)?.question?.text ?? ""));
      return game.round ? say("askedAll", { question }) : say("asked", { name, question });
    }
    case "answered":
      return tellAnswers(game, event.right);
    case "passed-over":
      return say("questionSkipped");
    case "replied":
      return pending?.reply ? tellReply(name, pending.reply) : "";
    case "shown":
      return "";
    case "attend":
      return sentences(
        ...event.left.map((each) => say("nowAbsent", { name: isolate(each) })),
        ...event.came.map((each) => say("nowPresent", { name: isolate(each) })),
      );
    case "new-board":
      return say(
        isSameBoard(game.setup.board, game.before?.setup.board) ? "rulesChanged" : "boardChanged",
      );
    case "play-on":
      return say("playingOn", { place: game.places.length + 1 });
    case "skip":
      return say("skipped", { name: lastActor(game, event.seat) });
    case "place":
      return say("pieceMoved", { name: nameOf(game, event.seat), square: event.to });
    case "finish":
      return sentences(say("finishedNow"), tellTurn(game));
  }
}

function tellAnswers(game: Game, right: readonly number[]): string {
  const answer = game.before?.round?.question?.answer;
  const names = listWords(right.map((seat) => nameOf(game, seat)));
  return sentences(
    !!answer && say("answerWas", { answer: isolate(plainMaths(answer)) }),
    right.length > 0 ? say("wereRight", { names }) : say("nobodyWasRight"),
  );
}

function tellReply(name: string, reply: Reply): string {
  return sentences(
    reply.text
      ? say("replied", { name, answer: isolate(plainMaths(reply.text)) })
      : say("didNotKnow", { name }),
    reply.verdict === "almost" && say("almost", { hint: reply.hint }),
  );
}

function tellRoll(game: Game, roll: Roll): string {
  const [hitSeat] = roll.hitSeats;
  const name = lastActor(game, roll.seat);
  const names = listWords(roll.hitSeats.map((seat) => nameOf(game, seat)));
  const isBonus = roll.again && !shows(roll.faces, game.setup.rules.againOn);
  return sentences(
    roll.right === null ? tellPick(game, roll) : tellAnswer(roll),
    tellAdvance(game, roll),
    tellJumpNotTaken(game, roll),
    ...roll.jumps.map((jump, index) => tellRide(game, jump, (game.rolls + index) % VARIETIES)),
    hitSeat !== undefined && say("sentBack", { names, square: squareOf(game, hitSeat) }),
    roll.missesTurn && say("willMissTurn", { name: nameOf(game, roll.seat) }),
    roll.again && say(isBonus ? "extraRoll" : "rollsAgain", { name }),
    roll.won && (game.round ? say("isHome", { name }) : tellFinish(game, roll.seat)),
  );
}

/** "4", "2 + 5 = 7", or "2 and 5" where the dice are not added up. */
export function tellThrow({ faces, count }: Pick<Roll, "faces" | "count">): string {
  const isAddedUp = faces.length > 1 && count === sum(faces);
  return isAddedUp ? `${faces.join(" + ")} = ${count}` : listWords(faces);
}

function tellPick(game: Game, { seat, pick }: Roll): string | false {
  return pick !== null && say("picked", { name: lastActor(game, seat), face: pick });
}

function tellAnswer({ right, question }: Roll): string {
  if (right) return say("answeredRight");
  const answer = question && isolate(plainMaths(question.answer));
  return sentences(say("answeredWrong"), !!answer && say("answerWas", { answer }));
}

function tellAdvance(game: Game, roll: Roll): string {
  const { board, rules } = game.setup;
  const last = lastSquare(board);
  const dice = tellThrow(roll);
  const told = { name: lastActor(game, roll.seat), dice, square: roll.landed };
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

function tellRide({ setup }: Game, jump: Jump, variety: number): string {
  const [from, to] = jump;
  return isLadder(jump)
    ? sentences(say("cheer", { variety }), say("climbed", { from, to }))
    : sentences(say("groan", { variety }), say("slid", { from, to, down: snakeWord(setup.theme) }));
}

/** A seat that has finished, and its place from 1. Those who tie have the same. */
export function placing(game: Game, seat: number): Subject & { place: number } {
  const [first = seat] = sharersOf(game, seat);
  return { ...subjectOf(game, seat), place: game.places.indexOf(first) + 1 };
}

/** "Sam wins in 23 moves!" */
export function tellFinish(game: Game, seat: number): string {
  const told = { ...placing(game, seat), moves: storyOf(game, seat).rolls };
  return say(told.who === "team" ? "teamFinished" : "finished", told);
}

/** Whose turn it is, or who has just finished. */
export function tellTurn(game: Game): string {
  const seat = featuredSeat(game);
  const sharing = leadersOf(game).map((leader) => nameOf(game, leader));
  if (sharing.length > 1) {
    return say("placeShared", { names: listWords(sharing), place: placing(game, seat).place });
  }
  if (game.over) return say("placed", placing(game, seat));
  if (waitsForEveryone(game)) return say("everyoneAnswers");
  return tellGo(playerAt(game, seat).name, memberAt(game, seat));
}

function tellGo(stored: string, member: string | null): string {
  const name = shownName(stored);
  const lastLetter = (member ?? name).slice(-1).toLowerCase();
  return member === null
    ? say("turn", { name: isolate(name), lastLetter })
    : say("teamTurn", { team: isolate(name), member: isolate(member), lastLetter });
}

/** All that `tellTurn` may say while it is this player's turn. */
export function tellGoes({ name, members }: Entrant): string[] {
  return members?.length ? members.map((member) => tellGo(name, member)) : [tellGo(name, null)];
}

export function tellPosition(game: Game, seat: number): string {
  const { name, who } = subjectOf(game, seat);
  return say(who === "team" ? "teamPosition" : "position", { name, square: squareOf(game, seat) });
}

/** Where everyone stands, and who is next. */
export function tellPositions(game: Game): string {
  return sentences(
    ...game.players.map((_, seat) => tellPosition(game, seat)),
    !game.over &&
      !waitsForEveryone(game) &&
      game.players.length > 1 &&
      say("isNext", { name: actorOf(game, game.seat) }),
  );
}

/** What a picture of the board shows. */
export function tellBoard({ board, theme }: Setup): string {
  const ladders = [...board.jumps].filter(isLadder).length;
  const snakes = board.jumps.size - ladders;
  return say("boardAlt", { squares: lastSquare(board), ladders, snakes, down: snakeWord(theme) });
}

/** "Ladder from 4 to 14" */
export function tellJump({ theme }: Pick<Setup, "theme">, jump: Jump): string {
  const kind = isLadder(jump) ? "ladder" : snakeWord(theme);
  return say("jumpFromTo", { kind, from: jump[0], to: jump[1] });
}
