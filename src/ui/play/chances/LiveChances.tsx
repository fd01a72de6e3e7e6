import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PIECE_COLOURS } from "../../../core/art/pieces";
import { featuredSeat, sharersOf, type Game } from "../../../core/game/game";
import type { Player } from "../../../core/game/players";
import { nameOf } from "../../../core/game/telling";
import { placeWord } from "../../../core/text/english";
import { percent } from "../../../core/odds/words";
import { inEnglish } from "../../../core/text/say";
import type { PlayProps } from "../../shell/parts";
import { ChanceTracker, type ChancesAt } from "./chance-tracker";
import "./live-chances.css";
import { Projectable } from "../../controls/charts/Projectable";
import { PieceName, RollsToGo } from "./RollsToGo";
import { Plot, PLOT } from "../../controls/charts/Plot";
import { Working } from "../../controls/charts/Working";

/** By seat, so that colour is not all that tells the lines apart. */
const DASHES = ["none", "7 3", "2 2", "10 2 2 2", "4 4", "12 4", "2 5", "7 2 2 2 2 2"];

/** What the class has chosen to see beside a game. */
export function ChosenChances(props: PlayProps<"preferences" | "prediction">): JSX.Element {
  const { liveChances, rollsToGo } = props.preferences.current.value;
  return (
    <>
      {rollsToGo && <RollsToGo {...props} />}
      {liveChances && <LiveChances {...props} />}
    </>
  );
}

/** Each player's chance from here, and at the end a chart of it over the game. */
function LiveChances({ prediction, game }: PlayProps<"prediction">): JSX.Element {
  if (!prediction.hides(game.setup)) return <Tracked game={game} />;
  return <p class="hint">The chances stay hidden until the class has guessed, in Classroom.</p>;
}

function Tracked({ game }: { readonly game: Game }): JSX.Element | null {
  const tracker = useMemo(() => new ChanceTracker(), []);
  const isRace = game.players.length > 1;
  useEffect(() => () => tracker.stop(), []);
  useEffect(() => void (isRace && tracker.follow(game)), [game]);

  if (tracker.failure.value) return <p class="hint">{tracker.failure.value}</p>;
  const progress = tracker.progress.value;
  if (progress) return <Working progress={progress} onStop={() => tracker.stop()} />;
  const moments = tracker.moments.value;
  const latest = moments.at(-1);
  if (!isRace || latest?.game.players !== game.players) return null;
  if (!latest.chances) return <p class="hint">This game may never end, so it has no chances.</p>;

  const place = placesTaken(latest.game);
  const title = place === 0 ? "Chance to win" : `Chance of ${placeWord(place)} place`;
  return (
    <section class="card chances" aria-label={title}>
      <h2>{title}</h2>
      {latest.game.over ? <Story moments={moments} game={latest.game} /> : <Now {...latest} />}
      {moments[0]?.chances?.estimated && <p class="hint">Estimated by simulation.</p>}
    </section>
  );
}

function Now({ game, chances }: ChancesAt): JSX.Element {
  return (
    <ul class="bare-list">
      {game.players.map((player, seat) => {
        const chance = chances?.bySeat[seat] ?? 0;
        const bar = { width: `${100 * chance}%`, background: PIECE_COLOURS[player.piece] };
        return (
          !game.places.includes(seat) && (
            <li key={seat}>
              <PieceName player={player} />
              <span class="chances-track">
                <span style={bar} />
              </span>
              <span class="chances-figure">{percent(chance, 0)}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}

function Story(props: {
  readonly moments: readonly ChancesAt[];
  readonly game: Game;
}): JSX.Element {
  const { moments, game } = props;
  const first = moments[0]?.game.rolls ?? 0;
  const along = (rolls: number): number => (rolls - first) / Math.max(1, game.rolls - first);
  const known = moments.flatMap(({ game: { rolls }, chances }) =>
    chances ? [{ rolls, ...chances }] : [],
  );
  const winner = game.places.at(-1) ?? 0;
  const lowest = Math.min(...known.map(({ bySeat }) => bySeat[winner] ?? 0));
  const racing = game.players.flatMap((player, seat) =>
    !game.places.slice(0, placesTaken(game)).includes(seat) ? [{ player, seat }] : [],
  );
  const points = (seat: number): string =>
    known
      .map(({ rolls, bySeat }) => [
        PLOT.width * along(rolls),
        PLOT.height * (1 - (bySeat[seat] ?? 0)),
      ])
      .join(" ");
  const ticks = new Set([first, Math.round((first + game.rolls) / 2), game.rolls]);

  return (
    <Projectable title="Each player’s chance of winning">
      <Plot
        label={`Chart of each player’s chance, roll by roll. At its lowest on the chart, that of ${inEnglish(() => nameOf(game, winner))} was ${percent(lowest, 0)}.`}
        xTitle="Rolls"
        xTicks={[...ticks].map((rolls) => [along(rolls), rolls.toLocaleString("en")])}
        yTicks={[0, 0.5, 1].map((at) => [at, percent(at, 0)])}
      >
        {racing.map(({ player, seat }) => (
          <Line key={seat} player={player} seat={seat} points={points(seat)} />
        ))}
      </Plot>
      <ul class="bare-list chances-key">
        {racing.map(({ player, seat }) => (
          <li key={seat}>
            <svg width="28" height="6" aria-hidden="true">
              <Line player={player} seat={seat} points="0,3 28,3" />
            </svg>
            <PieceName player={player} />
          </li>
        ))}
      </ul>
    </Projectable>
  );
}

function Line(props: { player: Player; seat: number; points: string }): JSX.Element {
  return (
    <g stroke-dasharray={DASHES[props.seat]}>
      <polyline class="plot-halo" points={props.points} />
      <polyline
        class="plot-line"
        points={props.points}
        stroke={PIECE_COLOURS[props.player.piece]}
      />
    </g>
  );
}

/** Before the race that is on, or that has just ended. */
function placesTaken(game: Game): number {
  if (!game.over) return game.round?.placed ?? game.places.length;
  return game.places.length - sharersOf(game, featuredSeat(game)).length;
}
