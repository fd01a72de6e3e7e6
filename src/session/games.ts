import { computed, effect, signal, untracked } from "@preact/signals";
import { named } from "../core/game/names";
import { isEndless } from "../core/odds/endless";
import { askingsOf, hasAnswers, inOrderAsked } from "../core/quiz/askings";
import { stoppedClock } from "../core/game/clock";
import { history, newGame } from "../core/game/game";
import { entrantsOf, type Entrant } from "../core/game/players";
import type { Setup } from "../core/game/setup";
import type { Question } from "../core/quiz/question";
import { inFairOrder, whoAttends } from "../core/quiz/teams";
import {
  isLocked,
  makeSave,
  openSave,
  QUIZ_RECORD_PREFIX,
  SaveError,
  type OpenGame,
  type Save,
} from "../core/storage/save";
import { quickGameUnder } from "../core/table/picking";
import { isSameSetup } from "../core/table/settings";
import { say, sentences } from "../core/text/say";
import { progressOf, type Autosave, type LastGame } from "./autosave";
import type { Dialogs } from "./dialogs";
import type { SetupSource } from "./document";
import { freshId } from "./fresh-random";
import { HostError, ignoreHostError } from "./host-error";
import type { LivePreferences } from "./preferences";
import type { SaveStore } from "./save-store";
import type { Session } from "./session";

/** Who plays a new game. */
export interface LineUp {
  readonly players: Entrant[];
  readonly firstSeat: number;
  readonly seed: number | null;
  /** The questions to ask, in place of the document's. */
  readonly only?: readonly Question[];
}

export interface GamesParts {
  readonly session: Session;
  readonly autosave: Autosave;
  readonly store: SaveStore;
  readonly setups: SetupSource;
  readonly preferences: LivePreferences;
  readonly dialogs: Dialogs;
  /** Called as soon as there is a game to show. */
  onEnter(): void;
}

/** The ways into a game and out of it. None drops an unfinished game without asking. */
export class Games {
  readonly hasUnfinished = computed(() => {
    const { session, autosave } = this.parts;
    const running = session.running.value;
    const progress = running ? progressOf(running) : autosave.last.value;
    return progress !== null && progress.isBegun && !progress.isFinished;
  });
  readonly canResume = computed(
    () => !!(this.parts.session.running.value ?? this.parts.autosave.last.value),
  );
  /** What the source of set-ups has now, if that is neither being played nor passed over. */
  readonly otherBoard = computed(() => {
    const offered = this.parts.setups.lastGood.value;
    const played = this.parts.session.game.value?.setup;
    const isNews = offered && offered !== this.passedOver.value;
    return isNews && played && !isSameSetup(offered, played) ? offered : null;
  });
  private readonly passedOver = signal<Setup | null>(null);

  /** The little board under the chosen rules. Null if they cannot be played on it. */
  private readonly quick = computed(() => {
    const { lastGood, questions } = this.parts.setups;
    return quickGameUnder(lastGood.value, questions.value.length > 0);
  });

  constructor(private readonly parts: GamesParts) {
    effect(() => {
      const running = parts.session.running.value;
      const hasEnded = running?.game.over && parts.session.phase.value === "over";
      // If it cannot be kept now, leaving the game tries again, and asks.
      if (hasEnded) untracked(() => void this.record(running).catch(ignoreHostError));
    });
  }

  /** Offers the source's set-up no more, until it changes. */
  keepBoard(): void {
    this.passedOver.value = this.parts.setups.lastGood.value;
  }

  quickGame(): Setup | null {
    return this.quick.value;
  }

  /** Plays `given`, or else what the source of set-ups has. False if that has problems. */
  async start(
    lineUp: LineUp,
    given?: Setup,
    remembered: Partial<LineUp> = lineUp,
  ): Promise<boolean> {
    const { setups, dialogs } = this.parts;
    const setup = given ?? (await setups.forNewGame());
    if (!setup) return false;
    const left = await this.leave(say("startOver"));
    if (!left) return true;

    const question = {
      title: say("endlessTitle"),
      text: say("endlessText"),
      yes: say("playAnyway"),
      no: say("notNow"),
    };
    if (isEndless(setup, lineUp.players.length) && !(await dialogs.ask(question))) return true;

    const { hasClock, lessonMinutes, lastAsked } = this.parts.preferences.current.value;
    const game = newGame(setup, inFairOrder(lineUp.players, lastAsked), lineUp.firstSeat);
    if (setup.rules.ask !== "never") this.parts.preferences.draft({ isQuizNew: false });
    const clock =
      hasClock && setup.rules.ask !== "never" ? stoppedClock(60 * lessonMinutes) : undefined;
    await this.enter(
      { id: freshId(), seed: lineUp.seed, only: lineUp.only, game, lock: null, clock },
      left,
      remembered,
    );
    return true;
  }

  /** With the players, first turn and seed that are chosen. */
  startChosen(given?: Setup): Promise<boolean> {
    return this.start(this.chosenLineUp(), given);
  }

  private chosenLineUp(): LineUp {
    const { players, firstSeat, seed } = this.parts.preferences.current.value;
    return { players: named(players), firstSeat: Math.min(firstSeat, players.length - 1), seed };
  }

  /** The same players on the same board, and the next of them starts. */
  async rematch(): Promise<void> {
    const game = this.parts.session.game.value;
    if (!game) return;
    const [opening = game] = history(game);
    const chosen = this.parts.preferences.current.value;
    const present = whoAttends(game.players, chosen);
    const players = entrantsOf(game.players).map((player, seat) =>
      player.members && present ? { ...player, members: present[seat] } : player,
    );
    const lineUp = { players, firstSeat: (opening.seat + 1) % players.length, seed: chosen.seed };
    // A class's teams, and who is absent, are changed only by their teacher.
    const { only } = this.parts.session.running.value ?? {};
    await this.start({ ...lineUp, only }, game.setup, chosen.classList.length > 0 ? {} : lineUp);
  }

  /** A game of just these questions, for those who are set up to play. */
  async playOnly(only: readonly Question[]): Promise<void> {
    const { setups, session } = this.parts;
    const setup = setups.lastGood.value ?? session.game.value?.setup;
    if (!setup) throw new HostError(say("cannotStart"));
    const rules = {
      ...setup.rules,
      ask: setup.rules.ask === "round" ? ("round" as const) : ("every" as const),
    };
    await this.start({ ...this.chosenLineUp(), only }, { ...setup, rules }, {});
  }

  async resume(): Promise<void> {
    const { session, autosave } = this.parts;
    if (session.running.value) return this.parts.onEnter();
    // Another pane may have played on since this one looked.
    await autosave.reload();
    const last = autosave.last.value;
    if (!last) throw new HostError(say("nothingToResume"));
    const opened = await this.unlock(last.save);
    if (!opened) return;
    // Under its own date.
    const recorded = opened.game.over
      ? await this.record(opened, last.save).catch(ignoreHostError)
      : opened.recorded;
    await this.enter({ ...opened, savedAs: last.savedAs, recorded: recorded || undefined }, [last]);
  }

  async load(save: Save): Promise<void> {
    const opened = await this.unlock(save);
    const left = opened && (await this.leave(say("load")));
    if (!left) return;
    // Each time that a race is loaded it can end differently, so it counts as a new game.
    const id = opened.game.places.length > 0 ? opened.id : freshId();
    await this.enter({ ...opened, id, savedAs: save.key, recorded: true }, left);
  }

  /** Stops play. The game stays in the store, for Resume. */
  async exit(): Promise<void> {
    await this.parts.session.close();
    await this.parts.autosave.reload();
  }

  /** The stored games that are to make way, or null if the player would rather keep one. */
  private async leave(yes: string): Promise<LastGame[] | null> {
    const { session, autosave, store, dialogs } = this.parts;
    const running = session.running.value;
    const superseded = await autosave.superseded();
    const unfinished = [...(running ? [progressOf(running)] : []), ...superseded].filter(
      ({ isBegun, isFinished }) => isBegun && !isFinished,
    );
    const entries = unfinished.some(({ savedAs }) => savedAs) ? await store.read() : null;
    const atRisk = unfinished.filter(({ savedAs = "" }) => !entries?.has(savedAs));

    const text = say(atRisk.some((game) => game.isLocked) ? "leaveLockedText" : "leaveText");
    const question = { title: say("leaveTitle"), text, yes, no: say("keepIt") };
    if (atRisk.length > 0 && !(await dialogs.ask(question))) return null;
    return (await this.recordAll(running, superseded, yes)) ? superseded : null;
  }

  /** False if a quiz's answers would be lost, and the player would rather keep the game. */
  private async recordAll(
    running: OpenGame | null,
    stored: readonly LastGame[],
    yes: string,
  ): Promise<boolean> {
    try {
      if (running) await this.record(running);
      for (const { save } of stored.filter(({ isLocked }) => !isLocked)) {
        const opened = await openSave(save).catch(() => null);
        if (opened) await this.record(opened, save);
      }
      return true;
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      const text = sentences(say("quizNotKept"), error.message);
      return this.parts.dialogs.ask({
        title: say("quizNotKeptTitle"),
        text,
        yes,
        no: say("keepIt"),
      });
    }
  }

  /** Keeps a game in which questions were answered as its quiz's record. True if it has one. */
  private async record(opened: OpenGame, from?: Save): Promise<boolean> {
    if (opened.recorded || !hasAnswers(opened.game)) return !!opened.recorded;
    const { id, seed, game, lock } = opened;
    const time =
      from && typeof from.record !== "string" ? new Date(from.record.savedAt) : new Date();
    const text = await makeSave("", { id, seed, game, lock }, time);
    await this.parts.store.change([[QUIZ_RECORD_PREFIX + id, text]]);
    this.parts.session.noteRecorded(game);
    const { preferences } = this.parts;
    const { lastAsked, classList } = preferences.current.peek();
    const asked = inOrderAsked(lastAsked, askingsOf(game)).filter((name) =>
      classList.includes(name),
    );
    if (String(asked) !== String(lastAsked)) preferences.set({ lastAsked: asked });
    return true;
  }

  /** Asks for the password until it fits. Null if the player gives up. */
  async unlock(save: Save): Promise<OpenGame | null> {
    if (!isLocked(save)) return openSave(save);
    for (let mistake: string | undefined; ;) {
      const password = await this.parts.dialogs.askPassword(mistake);
      if (password === null) return null;
      try {
        return await openSave(save, password);
      } catch (error) {
        if (!(error instanceof SaveError) || error.kind !== "wrong-password") throw error;
        mistake = error.message;
      }
    }
  }

  private async enter(
    game: OpenGame,
    replaced: readonly LastGame[],
    lineUp?: Partial<LineUp>,
  ): Promise<void> {
    const { session, autosave, preferences } = this.parts;
    // Whoever chose a quick game knows that the source has another board.
    const quick = this.quickGame();
    if (quick && isSameSetup(game.game.setup, quick)) this.keepBoard();
    autosave.replace(replaced);
    const drawn = session.open(game);
    this.parts.onEnter();
    if (lineUp) preferences.set(lineUp);
    await drawn;
  }
}
