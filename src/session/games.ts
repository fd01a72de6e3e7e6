import { computed, signal } from "@preact/signals";
import { stoppedClock } from "../core/game/clock";
import { history, newGame } from "../core/game/game";
import { entrantsOf, type Entrant } from "../core/game/players";
import type { Random } from "../core/game/random";
import type { Setup } from "../core/game/setup";
import { isLocked, openSave, SaveError, type OpenGame, type Save } from "../core/storage/save";
import { BOARDS } from "../core/table/boards";
import { isSameSetup } from "../core/table/settings";
import { say } from "../core/text/say";
import { progressOf, type Autosave, type LastGame } from "./autosave";
import type { Dialogs } from "./dialogs";
import { makeCup } from "./dice-cup";
import type { Drawing } from "./drawing";
import { freshId } from "./fresh-random";
import { HostError } from "./host-error";
import type { LivePreferences } from "./preferences";
import type { SaveStore } from "./save-store";
import type { Session } from "./session";
import type { SetupSource } from "./setup-source";

/** Who plays a new game. */
export interface LineUp {
  readonly players: Entrant[];
  readonly firstSeat: number;
  readonly seed: number | null;
}

export interface GamesParts {
  readonly session: Session;
  readonly drawing: Drawing;
  readonly autosave: Autosave;
  readonly store: SaveStore;
  readonly setups: SetupSource;
  readonly preferences: LivePreferences;
  readonly dialogs: Dialogs;
  readonly random: Random;
  /** Called as soon as there is a game to show. */
  onEnter(): void;
}

export const QUICK_GAME = BOARDS.little.setup;

/** The little board, and still a quiz if `usual` is one. Its question squares would not fit. */
function quickGameFor(usual: Setup | null): Setup {
  if (!usual || usual.rules.ask === "never") return QUICK_GAME;
  const { ask, right } = usual.rules;
  return {
    ...QUICK_GAME,
    rules: { ...QUICK_GAME.rules, right, ask: ask === "jumps" ? ask : "every" },
  };
}

/** The ways into a game and out of it. None drops an unfinished game without asking. */
export class Games {
  readonly hasUnfinished = computed(() => {
    const { session, autosave } = this.parts;
    const running = session.running.value;
    const progress = running ? progressOf(running) : autosave.last.value;
    return progress !== null && progress.isBegun && !progress.isFinished;
  });
  /** What the source of set-ups has now, if that is neither being played nor passed over. */
  readonly otherBoard = computed(() => {
    const offered = this.parts.setups.lastGood.value;
    const played = this.parts.session.game.value?.setup;
    const isNews = offered && offered !== this.passedOver.value;
    return isNews && played && !isSameSetup(offered, played) ? offered : null;
  });
  private readonly passedOver = signal<Setup | null>(null);

  constructor(private readonly parts: GamesParts) {}

  /** Offers the source's set-up no more, until it changes. */
  keepBoard(): void {
    this.passedOver.value = this.parts.setups.lastGood.value;
  }

  quickGame(): Setup {
    const { lastGood, questions } = this.parts.setups;
    return quickGameFor(questions.value.length > 0 ? lastGood.value : null);
  }

  /** Plays `given`, or else what the source of set-ups has. False if that has problems. */
  async start(lineUp: LineUp, given?: Setup): Promise<boolean> {
    const { setups, dialogs } = this.parts;
    const setup = given ?? (await setups.forNewGame());
    if (!setup) return false;
    const left = await this.leave(say("startOver"));
    if (!left) return true;

    const { isEndless } = await import(/* webpackChunkName: "play" */ "../core/odds/endless");
    const question = {
      title: say("endlessTitle"),
      text: say("endlessText"),
      yes: say("playAnyway"),
      no: say("notNow"),
    };
    if (isEndless(setup, lineUp.players.length) && !(await dialogs.ask(question))) return true;

    const game = newGame(setup, lineUp.players, lineUp.firstSeat);
    const { hasClock, lessonMinutes } = this.parts.preferences.current.value;
    const clock =
      hasClock && setup.rules.ask !== "never" ? stoppedClock(60 * lessonMinutes) : undefined;
    await this.enter({ id: freshId(), seed: lineUp.seed, game, lock: null, clock }, left, lineUp);
    return true;
  }

  /** The same players on the same board, and the next of them starts. */
  async rematch(): Promise<void> {
    const game = this.parts.session.game.value;
    if (!game) return;
    const [opening = game] = history(game);
    const lineUp = {
      players: entrantsOf(game.players),
      firstSeat: (opening.seat + 1) % game.players.length,
      seed: this.parts.preferences.current.value.seed,
    };
    await this.start(lineUp, game.setup);
  }

  async resume(): Promise<void> {
    const { session, autosave } = this.parts;
    if (session.running.value) return this.parts.onEnter();
    // Another pane may have played on since this one looked.
    await autosave.reload();
    const last = autosave.last.value;
    if (!last) throw new HostError(say("nothingToResume"));
    const opened = await this.unlock(last.save);
    if (opened) await this.enter({ ...opened, savedAs: last.savedAs }, [last]);
  }

  async load(save: Save): Promise<void> {
    const opened = await this.unlock(save);
    const left = opened && (await this.leave(say("load")));
    if (!left) return;
    // Each time that a race is loaded it can end differently, so it counts as a new game.
    const id = opened.game.places.length > 0 ? opened.id : freshId();
    await this.enter({ ...opened, id, savedAs: save.key }, left);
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
    if (atRisk.length === 0) return superseded;

    const text = say(atRisk.some((game) => game.isLocked) ? "leaveLockedText" : "leaveText");
    const question = { title: say("leaveTitle"), text, yes, no: say("keepIt") };
    return (await dialogs.ask(question)) ? superseded : null;
  }

  /** Asks for the password until it fits. Null if the player gives up. */
  private async unlock(save: Save): Promise<OpenGame | null> {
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
    lineUp?: LineUp,
  ): Promise<void> {
    const { session, autosave, preferences, random } = this.parts;
    const [cup] = await Promise.all([
      makeCup(game.seed, random),
      this.parts.drawing.load(),
      session.load(game.game),
    ]);
    // Whoever chose a quick game knows that the source has another board.
    if (isSameSetup(game.game.setup, quickGameFor(game.game.setup))) this.keepBoard();
    autosave.replace(replaced);
    const drawn = session.open(game, cup);
    this.parts.onEnter();
    if (lineUp) preferences.set(lineUp);
    await drawn;
  }
}
