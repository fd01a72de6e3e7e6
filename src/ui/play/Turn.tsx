import type { JSX, ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { featuredSeat, playerAt, leadersOf, waitsForEveryone } from "../../core/game/game";
import { tellGoes, tellTurn } from "../../core/game/telling";
import { language } from "../../core/text/say";
import { PieceArt } from "../controls/art";
import type { PlayProps } from "../shell/parts";

/** Whose turn it is. It has the name of the sheet's shape, for programs. */
export function Turn({
  pictures,
  game,
  children,
}: PlayProps<"pictures"> & { readonly children: ComponentChildren }): JSX.Element {
  const everyTurn = useMemo(() => game.players.flatMap(tellGoes), [game.players, language.value]);
  return (
    <div class="turn">
      {!waitsForEveryone(game) && leadersOf(game).length < 2 && (
        <PieceArt pictures={pictures} piece={playerAt(game, featuredSeat(game)).piece} />
      )}
      <div class="turn-words">
        <h2 data-shape="UpDown turn">{tellTurn(game)}</h2>
        {everyTurn.map((words, index) => (
          <span key={index} data-words={words} />
        ))}
      </div>
      {children}
    </div>
  );
}
