import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { featuredSeat, playerAt } from "../../core/game/game";
import { tellGoes, tellTurn } from "../../core/game/telling";
import { lastThrow, unthrownDice } from "../../core/scene/pose";
import { language, say } from "../../core/text/say";
import { Art } from "../controls/parts";
import { PieceArt, useDiePicture } from "../controls/art";
import type { PlayProps } from "../shell/parts";

/** Whose turn it is, and the dice. Each has the name of the sheet's shape, for programs. */
export function Turn({
  animator,
  pictures,
  game,
}: PlayProps<"animator" | "pictures">): JSX.Element {
  const dice = animator.dice.value;
  const pictureOf = useDiePicture(game.setup.rules.dieFaces);
  const isSpinning = dice === "spinning";
  const atRest = game.rolls > 0 ? lastThrow(game) : [];
  const faces = isSpinning ? unthrownDice(game.setup.rules) : (dice?.faces ?? atRest);
  const everyTurn = useMemo(() => game.players.flatMap(tellGoes), [game.players, language.value]);
  return (
    <div class="turn">
      {game.round?.toGo !== null && (
        <PieceArt pictures={pictures} piece={playerAt(game, featuredSeat(game)).piece} />
      )}
      <div class="turn-words">
        <h2 data-shape="UpDown turn">{tellTurn(game)}</h2>
        {everyTurn.map((words, index) => (
          <span key={index} data-words={words} />
        ))}
      </div>
      <div class="turn-dice">
        {faces.map((face, die) => (
          <Art
            key={die}
            shape={`UpDown die ${face}${die > 0 ? "b" : ""}`}
            class={isSpinning ? "die spinning" : "die"}
            picture={pictureOf(face)}
            alt={isSpinning ? say("dieSpinning") : say("dieShows", { face })}
          />
        ))}
      </div>
    </div>
  );
}
