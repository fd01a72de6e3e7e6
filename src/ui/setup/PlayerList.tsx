import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  PIECES,
  shownName,
  type Entrant,
  type Piece,
} from "../../core/game/players";
import { isolate, listWords, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Button } from "../controls/parts";
import { PieceArt } from "../controls/art";
import { freeName, hasPlainName, isNameTaken } from "./names";

interface PlayerListProps extends Uses<"pictures"> {
  readonly players: readonly Entrant[];
  readonly onChange: (players: Entrant[]) => void;
  /** When a name has been typed to its end. */
  readonly onNamed: () => void;
  readonly onRemove: (seat: number) => void;
}

/** A longer name needs the pane's whole width, to be read whole. */
export const FITS_FIELD = 14;

export function PlayerList(props: PlayerListProps): JSX.Element {
  const { pictures, players, onChange } = props;
  const [choosing, setChoosing] = useState<number | null>(null);

  const add = (bot: boolean): void => {
    const piece = PIECES.find((free) => !players.some((player) => player.piece === free));
    if (piece) onChange([...players, { name: freeName(players, bot), piece, bot }]);
  };
  const change = (seat: number, changes: Partial<Entrant>): void =>
    onChange(players.map((player, at) => (at === seat ? { ...player, ...changes } : player)));
  const setBot = (seat: number, player: Entrant, bot: boolean): void =>
    change(seat, { bot, name: hasPlainName(player) ? freeName(players, bot) : player.name });
  const remove = (seat: number): void => {
    setChoosing(null);
    props.onRemove(seat);
  };
  // Whoever had that piece gets this player's old one, so that no two look alike.
  const swap = (old: Piece, chosen: Piece): void => {
    const swapped = (piece: Piece): Piece =>
      piece === old ? chosen : piece === chosen ? old : piece;
    onChange(players.map((player) => ({ ...player, piece: swapped(player.piece) })));
  };

  return (
    <>
      <ol class="bare-list players">
        {players.map((player, seat) => (
          <li key={seat}>
            <Button
              class="piece-button"
              label={say("pieceOfPlayer", { number: seat + 1, piece: say(player.piece) })}
              pressed={choosing === seat}
              onPress={() => setChoosing(choosing === seat ? null : seat)}
            >
              <PieceArt pictures={pictures} piece={player.piece} />
            </Button>
            {player.members ? (
              <p class="team-line">
                <b>
                  <bdi>{shownName(player.name)}</bdi>
                </b>
                <span class="hint">{listWords(player.members.map(isolate))}</span>
              </p>
            ) : (
              <>
                {" "}
                <input
                  type="text"
                  dir="auto"
                  aria-label={say("nameOfPlayer", { number: seat + 1 })}
                  maxLength={MAX_NAME_LENGTH}
                  value={shownName(player.name)}
                  aria-invalid={isNameTaken(players, seat) || undefined}
                  aria-describedby={isNameTaken(players, seat) ? `same-name-${seat}` : undefined}
                  onChange={props.onNamed}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                  onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
                />
                <label class="bot-switch">
                  <input
                    type="checkbox"
                    aria-label={say("playerIsBot", { number: seat + 1 })}
                    checked={player.bot}
                    onChange={({ currentTarget }) => setBot(seat, player, currentTarget.checked)}
                  />
                  {say("bot")}
                </label>
              </>
            )}
            <Button
              kind="quiet"
              icon="close"
              label={say("removePlayer", { number: seat + 1 })}
              disabled={players.length === 1}
              onPress={() => remove(seat)}
            />
            {!player.members && player.name.length > FITS_FIELD && (
              <bdi class="hint" aria-hidden="true">
                {player.name}
              </bdi>
            )}
            {isNameTaken(players, seat) && (
              <p id={`same-name-${seat}`} class="error" role="alert">
                {say("sameName")}
              </p>
            )}
            {choosing === seat && (
              <div
                class="piece-choices"
                role="group"
                aria-label={say("piecesForPlayer", { number: seat + 1 })}
              >
                {PIECES.map((piece) => (
                  <Button
                    key={piece}
                    class="piece-button"
                    label={say(piece)}
                    pressed={piece === player.piece}
                    onPress={() => swap(player.piece, piece)}
                  >
                    <PieceArt pictures={pictures} piece={piece} />
                  </Button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button
          repeats
          icon="plus"
          label={say("addPerson")}
          disabled={players.length >= MAX_PLAYERS}
          onPress={() => add(false)}
        >
          {say("person")}
        </Button>
        <Button
          repeats
          icon="plus"
          label={say("addBot")}
          disabled={players.length >= MAX_PLAYERS}
          onPress={() => add(true)}
        >
          {say("bot")}
        </Button>
      </div>
    </>
  );
}
