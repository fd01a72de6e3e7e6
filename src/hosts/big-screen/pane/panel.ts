import { canPlayOn, openPicks } from "../../../core/game/actions";
import { featuredSeat, isUnattended, squareOf, undoRoll, type Game } from "../../../core/game/game";
import { shownName } from "../../../core/game/players";
import { language, say } from "../../../core/text/say";
import { pickViews, tellCoaching } from "../../../session/picks";
import { actOnQuestion, questionView } from "../../../session/quiz";
import { explain } from "../../../ui/shell/notice";
import type { Uses } from "../../../ui/shell/parts";
import type { Press } from "../to-pane";
import type { Panel, Prompt } from "../to-screen";

export type PanelParts = Uses<
  | "session"
  | "animator"
  | "preferences"
  | "navigation"
  | "dialogs"
  | "games"
  | "store"
  | "view"
  | "queue"
  | "notice"
  | "bigScreen"
>;

/** The one thing to do next, as the pane's play screen would offer it. */
export function promptOf(parts: PanelParts): Prompt {
  const { session, animator, preferences, navigation, dialogs } = parts;
  const [game, phase] = [session.shown.value, session.phase.value];
  if (!game) return { kind: "no-game" };
  if (navigation.screen.value !== "play" || dialogs.current.value) return { kind: "away" };
  if (phase === "over") {
    return { kind: "over", nextPlace: canPlayOn(game) ? game.places.length + 1 : null };
  }
  if (phase === "exhausted") return { kind: "exhausted" };
  if (phase === "spinning") return { kind: "stop" };
  if (phase === "picking") return pickOf(game);
  const question = questionView(parts, "teacher");
  if (question) return { kind: "question", question };
  const count = animator.counting.question.value;
  if (count) return { kind: "count", ...count };
  const canRoll = session.canRoll.value;
  if (preferences.rollWay(game.setup) === "real" && !isUnattended(game)) {
    const { dice, dieFaces } = game.setup.rules;
    return { kind: "faces", dice, dieFaces, canRoll };
  }
  return { kind: canRoll ? "roll" : phase === "moving" ? "moving" : "bots" };
}

function pickOf(game: Game): Prompt {
  const moves = openPicks(game);
  const picks = pickViews(game).map((pick, at) => ({ ...pick, square: moves[at]?.landed ?? 0 }));
  return { kind: "pick", picks, dieFaces: game.setup.rules.dieFaces };
}

export function panelOf(parts: PanelParts): Omit<Panel, "moment"> {
  const { session, animator, preferences, store, view, notice } = parts;
  const [game, shown] = [session.game.value, session.shown.value];
  const problem = parts.queue.waiting.value ?? view.problem.value;
  const isCoached = preferences.current.value.coach && shown?.setup.rules.moveBy === "either";
  const isUnsaved = store.autosaveState.value === "no-room";
  return {
    language: language.value.tag,
    prompt: promptOf(parts),
    standings:
      shown?.players.map(({ name }, seat) => ({
        name: shownName(name),
        square: squareOf(shown, seat),
        isCurrent: seat === featuredSeat(shown),
      })) ?? [],
    counted: { remark: animator.counting.remark.value, squares: animator.counting.counted.value },
    coaching: shown && isCoached ? tellCoaching(shown) : "",
    canUndo: !!game && undoRoll(game) !== null,
    hasVoice: animator.voice.value !== null,
    isPaused: shown && isUnattended(shown) && !shown.over ? session.isPaused.value : null,
    clock: session.phase.value === "over" ? null : (session.running.value?.clock ?? null),
    // The pane, which would say these, is hidden behind the big screen.
    warning: isUnsaved ? say("notBeingSaved") : problem ? explain(problem) : notice.text.value,
  };
}

/** Does what the same control does in the pane. */
export function obey(parts: PanelParts, press: Press): unknown {
  const { session, animator, navigation, bigScreen } = parts;
  const { kind } = promptOf(parts);
  if (press.on === "close") return bigScreen.close();
  if (press.on === "game") {
    bigScreen.chart.value = null;
    return kind === "away" && navigation.go("play");
  }
  if (kind === "away") return;
  switch (press.on) {
    case "roll":
      return session.roll();
    case "skip":
      return session.skip();
    case "undo":
      return session.undo();
    case "pause":
      return (session.isPaused.value = !session.isPaused.value);
    case "rematch":
      return kind === "over" && parts.games.rematch();
    case "play-on":
      return session.playOn();
    case "faces":
      return kind === "faces" && session.enter(press.faces);
    case "pick":
      return session.pick(press.face);
    case "question":
      return actOnQuestion(parts, press.act);
    case "again":
      return animator.voice.value?.repeat();
    case "tap":
      return animator.counting.tap(press.square);
    case "count":
      return animator.counting.answer(press.square);
  }
}
