import type { ComponentChildren, JSX } from "preact";
import { featuredSeat, playerAt, sharersOf, squareOf } from "../../core/game/game";
import { snakeWord } from "../../core/game/setup";
import { storyOf } from "../../core/game/story";
import { placing, tellPosition, tellTurn } from "../../core/game/telling";
import { isolate, listWords, say } from "../../core/text/say";
import { PieceArt } from "../controls/art";
import type { PlayProps } from "../shell/parts";

/** The celebration, and each player's story. */
export function Finish({
  pictures,
  game,
  children,
}: PlayProps<"pictures"> & {
  readonly children?: ComponentChildren;
}): JSX.Element {
  const racing = [...game.players.keys()]
    .filter((seat) => !game.places.includes(seat))
    .sort((first, second) => squareOf(game, second) - squareOf(game, first));
  const cheered = sharersOf(game, featuredSeat(game));
  return (
    <>
      <div class={cheered.length > 1 ? "finish shared" : "finish"} data-shape="UpDown banner">
        {cheered.map((seat) => (
          <PieceArt key={seat} pictures={pictures} piece={playerAt(game, seat).piece} />
        ))}
        {/* The focus comes here, not to a button: a child may still be pressing Space. */}
        <h2
          tabIndex={-1}
          data-first
          onKeyDown={(event) => event.key === " " && event.preventDefault()}
        >
          {tellTurn(game)}
        </h2>
      </div>
      {children}
      <ol class="bare-list stories" aria-label={say("stories")}>
        {[...game.places, ...racing].map((seat) => (
          <StoryLine key={seat} pictures={pictures} game={game} seat={seat} />
        ))}
      </ol>
    </>
  );
}

function StoryLine({
  pictures,
  game,
  seat,
}: PlayProps<"pictures"> & { readonly seat: number }): JSX.Element {
  const { longestSlide: slide, ...counts } = storyOf(game, seat);
  const hasFinished = game.places.includes(seat);
  const placed = sharersOf(game, seat).length > 1 ? "storyShared" : "storyPlace";
  const { piece, members = [] } = playerAt(game, seat);
  return (
    <li>
      <PieceArt pictures={pictures} piece={piece} />
      <p>
        <b>{hasFinished ? say(placed, placing(game, seat)) : tellPosition(game, seat)}</b>
        {members.length > 0 && <span class="hint">{listWords(members.map(isolate))}</span>}
        <span class="hint">
          {say("story", { ...counts, slide, down: snakeWord(game.setup.theme) })}
        </span>
      </p>
    </li>
  );
}
