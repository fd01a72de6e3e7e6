import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { confettiPicture } from "../../core/art/effects";
import { canPlayOn, featuredSeat, playerAt, squareOf } from "../../core/game/game";
import { snakeWord } from "../../core/game/setup";
import { storyOf } from "../../core/game/story";
import { tellTurn } from "../../core/game/telling";
import { placeWord, plural } from "../../core/text/english";
import { rematch } from "../app/games";
import { Art, Button } from "../controls/parts";
import { PieceArt } from "../controls/PieceArt";
import type { PlayProps } from "./props";

/** The celebration, and each player's story. */
export function Finish({ pane, game }: PlayProps): JSX.Element {
  const confetti = useMemo(confettiPicture, []);
  const racing = [...game.players.keys()]
    .filter((seat) => !game.places.includes(seat))
    .sort((first, second) => squareOf(game, second) - squareOf(game, first));
  return (
    <>
      <div class="finish">
        <Art class="confetti" picture={confetti} alt="" />
        <PieceArt pane={pane} piece={playerAt(game, featuredSeat(game)).piece} />
        {/* The focus comes here, not to a button: a child may still be pressing Space. */}
        <h2 tabIndex={-1} data-first>
          {tellTurn(game)}
        </h2>
      </div>
      <ol class="bare-list stories" aria-label="Each player’s story">
        {[...game.places, ...racing].map((seat) => (
          <StoryLine key={seat} pane={pane} game={game} seat={seat} />
        ))}
      </ol>
      <Button kind="primary" class="big" onPress={() => pane.attempt(() => rematch(pane))}>
        Rematch
      </Button>
      {canPlayOn(game) && (
        <Button onPress={() => pane.match.playOn()}>
          Play on for {placeWord(game.places.length)} place
        </Button>
      )}
    </>
  );
}

function StoryLine({ pane, game, seat }: PlayProps & { readonly seat: number }): JSX.Element {
  const { name, piece } = playerAt(game, seat);
  const { rolls, ladders, snakes, longestSlide } = storyOf(game, seat);
  const place = game.places.indexOf(seat);
  const square = squareOf(game, seat);
  const facts = [
    plural(rolls, "roll"),
    plural(ladders, "ladder"),
    plural(snakes, snakeWord(game.setup.theme)),
    ...(snakes > 0 ? [`longest slide ${plural(longestSlide, "square")}`] : []),
  ];
  return (
    <li>
      <PieceArt pane={pane} piece={piece} />
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {place >= 0
          ? `came ${placeWord(place)}`
          : square > 0
            ? `is on ${square}`
            : "is at the start"}
        <span class="hint">{facts.join(", ")}</span>
      </p>
    </li>
  );
}
