import { signal } from "@preact/signals";
import { history, type Game } from "../../../core/game/game";
import type { Chances } from "../../../core/odds/live";
import { momentOf } from "../../../core/odds/live";
import { Calculator } from "../../maths/calculator";

export interface ChancesAt {
  readonly game: Game;
  /** Null if the game is endless. */
  readonly chances: Chances | null;
}

/** More would not show on a chart as wide as the pane. */
const MOST_POINTS = 120;

/** Keeps up with a game's chances. When rolls come faster than answers, it skips to the latest. */
export class ChanceTracker {
  /** The moment in hand; once the game is over, the moments of the race that has just ended. */
  readonly moments = signal<readonly ChancesAt[]>([]);
  readonly failure = signal<string | null>(null);
  private readonly calculator = new Calculator();
  readonly progress = this.calculator.progress;
  private readonly known = new WeakMap<Game, Chances | null>();
  private wanted: Game | null = null;
  private isWorking = false;

  follow(game: Game): void {
    this.wanted = game;
    if (!this.isWorking) void this.catchUp();
  }

  stop(): void {
    this.wanted = null;
    this.calculator.stop();
  }

  private async catchUp(): Promise<void> {
    this.isWorking = true;
    try {
      for (let done: Game | null = null; this.wanted && this.wanted !== done;) {
        const game: Game = (done = this.wanted);
        const moments: ChancesAt[] = [];
        for (const moment of game.over ? raceOf(game) : [game]) {
          if (this.wanted === game) moments.push({ game: moment, chances: await this.at(moment) });
        }
        if (this.wanted && moments.at(-1)?.game === game) this.moments.value = moments;
      }
      this.failure.value = null;
    } catch (error) {
      this.failure.value = error instanceof Error ? error.message : String(error);
    } finally {
      this.isWorking = false;
    }
  }

  private async at(game: Game): Promise<Chances | null> {
    if (!this.known.has(game)) {
      const [setup, moment] = [game.setup, momentOf(game)];
      const chances = await this.calculator.ask((maths) => maths.chancesAt(setup, moment));
      // Once it has been stopped, null says nothing about the game.
      if (this.wanted) this.known.set(game, chances);
    }
    return this.known.get(game) ?? null;
  }
}

/** Evenly spaced moments, from the start or the last play-on to the end. */
function raceOf(game: Game): Game[] {
  const all = history(game);
  const race = all.slice(
    Math.max(
      0,
      all.findLastIndex(({ event }) => event?.kind === "play-on"),
    ),
  );
  const every = Math.ceil(race.length / MOST_POINTS);
  return race.filter((moment, index) => index % every === 0 || moment === game);
}
