import type { JSX } from "preact";
import { pieceAt, type Game } from "../../../core/game/game";
import type { PieceState } from "../../../core/game/piece-state";
import type { RollsLeft } from "../../../core/odds/from-here";
import { assumptionWords, figure } from "../../../core/odds/words";
import type { PlayProps } from "../../shell/parts";
import "../../controls/charts/plot.css";
import { useRollsLeft } from "./rolls-left";
import { Working } from "../../controls/charts/Working";
import { piecePicture } from "../../../core/art/pieces";
import { shownName, type Player } from "../../../core/game/players";
import { Art } from "../../controls/parts";
import "./live-chances.css";

/** For each piece that is still racing, the rolls that it needs from where it stands. */
export function RollsToGo({ prediction, game }: PlayProps<"prediction">): JSX.Element | null {
  if (game.over) return null;
  if (!prediction.hides(game.setup)) return <Counted game={game} />;
  return <p class="hint">The rolls to go stay hidden until the class has guessed, in Classroom.</p>;
}

function Counted({ game }: { readonly game: Game }): JSX.Element {
  const { setup, players, pieces, places } = game;
  const fresh = useRollsLeft(setup);
  // Part of the way to three in a row, a piece has figures of its own.
  const onRuns = pieces.filter(({ run }) => run > 0);
  const midRun = useRollsLeft(setup, onRuns);
  const leftFor = (piece: PieceState): RollsLeft | undefined =>
    piece.run > 0
      ? midRun.figures?.[onRuns.indexOf(piece)]
      : fresh.figures?.find(({ square }) => square === piece.square);
  const notes = [
    fresh.failure ?? midRun.failure,
    setup.rules.hit && players.length > 1 && "These are for a piece that nobody hits.",
    assumptionWords(setup.rules),
  ].filter(Boolean);

  return (
    <section class="card chances" aria-label="Rolls to go">
      <table class="figure-table rolls-to-go">
        <thead>
          <tr>
            <th scope="col">Rolls to go</th>
            <th scope="col">Average</th>
            <th scope="col">Fewest</th>
          </tr>
        </thead>
        <tbody>
          {players.map((player, seat) => {
            const left = leftFor(pieceAt(game, seat));
            return (
              !places.includes(seat) && (
                <tr key={seat}>
                  <th scope="row">
                    <span>
                      <PieceName player={player} />
                    </span>
                  </th>
                  <td>{rollsWords(left?.mean, 1)}</td>
                  <td>{rollsWords(left?.fewest, 0)}</td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      <Working progress={fresh.progress} onStop={() => fresh.stop()} />
    </section>
  );
}

function rollsWords(rolls: number | null | undefined, decimals: number): string {
  if (rolls === undefined) return "…";
  return rolls === null ? "none" : figure(rolls, decimals);
}

export function PieceName({ player }: { readonly player: Player }): JSX.Element {
  return (
    <>
      <Art class="chances-piece" picture={piecePicture(player.piece)} alt="" />
      <bdi class="chances-name">{shownName(player.name)}</bdi>
    </>
  );
}
