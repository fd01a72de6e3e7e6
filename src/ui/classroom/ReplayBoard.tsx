import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { svgUrl, UNIT } from "../../core/art/picture";
import { piecePicture } from "../../core/art/pieces";
import { centre } from "../../core/art/track";
import { isLadder, OFF_BOARD, type Board } from "../../core/game/board";
import { figure } from "../../core/odds/words";
import { plural } from "../../core/text/english";
import { Projectable } from "../controls/charts/Projectable";
import { BoardPlot } from "./cards";
import type { Replay, ReplayStep, ReplayView } from "./replay";

/** On a large board, the piece is drawn as if a square were this share of it. */
const SMALLEST_SQUARE = 1 / 10;

export function ReplayBoard({ replay }: { readonly replay: Replay }): JSX.Element | null {
  const view = replay.view.value;
  return view && <Watched {...view} />;
}

function Watched(view: ReplayView): JSX.Element {
  const { setup, game, step } = view;
  const route = step ? undefined : game.moves;
  const picture = useMemo(() => boardPicture(setup, { route }), [setup, route]);
  return (
    <section class="card stack" aria-label="The latest game">
      <Projectable title="One game of the experiment">
        <BoardPlot
          picture={picture}
          label={step ? "The board, with one piece playing." : tellRoute(view)}
        >
          {step && <Piece key={game.number} board={setup.board} step={step} />}
        </BoardPlot>
        <p class="replay-words">{step ? tellStep(view, step) : tellEnd(view)}</p>
      </Projectable>
    </section>
  );
}

function Piece({ board, step }: { board: Board; step: ReplayStep }): JSX.Element {
  const href = useMemo(() => svgUrl(piecePicture("pawn")), []);
  const size = 1.2 * UNIT * Math.max(1, Math.max(board.columns, board.rows) * SMALLEST_SQUARE);
  const { x, y } = centre(Math.max(1, step.square), board);
  const aside = step.square === OFF_BOARD ? 0.5 * UNIT : 0;
  return (
    <g class="replay-piece" transform={`translate(${x - aside} ${y})`}>
      <image href={href} x={-size / 2} y={-size / 2} width={size} height={size} />
    </g>
  );
}

function tellStep({ game: { number, rolls, moves } }: ReplayView, step: ReplayStep): string {
  const move = moves[step.move];
  const name = `Game ${figure(number, 0)}`;
  if (!move) return name;
  const roll = rolls - moves.length + step.move + 1;
  return `${name}, roll ${figure(roll, 0)}: ${move.faces.join(" and ")}`;
}

function tellEnd({ game: { number, rolls, moves } }: ReplayView): string {
  const part = moves.length < rolls ? ` The last ${moves.length} are shown.` : "";
  return `Game ${figure(number, 0)} took ${plural(rolls, "roll")}.${part}`;
}

function tellRoute({ game: { moves } }: ReplayView): string {
  const jumps = moves.flatMap((move) => move.jumps);
  const up = jumps.filter(isLadder).length;
  return `The board, with the piece’s way drawn on it: ${plural(up, "jump")} up, and ${jumps.length - up} down.`;
}
