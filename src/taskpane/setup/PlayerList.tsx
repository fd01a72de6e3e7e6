import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PIECE_LOOKS } from "../../core/art/pieces";
import {
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  PIECES,
  type Entrant,
  type Piece,
} from "../../core/game/players";
import type { Pane } from "../app/pane";
import { Button } from "../controls/parts";
import { PieceArt } from "../controls/PieceArt";

interface Props {
  readonly pane: Pane;
  readonly players: readonly Entrant[];
  readonly onChange: (players: Entrant[]) => void;
}

/** The first of "Player 1", "Player 2"… or "BOT", "BOT 2"… that nobody has. */
function freeName(players: readonly Entrant[], bot: boolean): string {
  for (let number = 1; ; number++) {
    const name = bot ? `BOT ${number}`.replace(/ 1$/, "") : `Player ${number}`;
    if (!players.some((player) => player.name === name)) return name;
  }
}

/** Names without stray spaces, and one for whoever has none. */
export function named(players: readonly Entrant[]): Entrant[] {
  return players.reduce<Entrant[]>((done, player) => {
    const name = player.name.trim() || freeName([...players, ...done], player.bot);
    return [...done, { ...player, name }];
  }, []);
}

export function PlayerList({ pane, players, onChange }: Props): JSX.Element {
  const [choosing, setChoosing] = useState<number | null>(null);

  const add = (bot: boolean): void => {
    const piece = PIECES.find((free) => !players.some((player) => player.piece === free));
    if (piece) onChange([...players, { name: freeName(players, bot), piece, bot }]);
  };
  const setBot = (seat: number, player: Entrant, bot: boolean): void => {
    const hasOwnName = !/^(Player|BOT)( \d)?$/.test(player.name);
    onChange(
      players.with(seat, {
        ...player,
        bot,
        name: hasOwnName ? player.name : freeName(players, bot),
      }),
    );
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
              label={`Piece of player ${seat + 1}: ${PIECE_LOOKS[player.piece].label}`}
              pressed={choosing === seat}
              onPress={() => setChoosing(choosing === seat ? null : seat)}
            >
              <PieceArt pane={pane} piece={player.piece} />
            </Button>
            <input
              type="text"
              dir="auto"
              aria-label={`Name of player ${seat + 1}`}
              maxLength={MAX_NAME_LENGTH}
              value={player.name}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) =>
                onChange(players.with(seat, { ...player, name: currentTarget.value }))
              }
            />
            <label class="bot-switch">
              <input
                type="checkbox"
                aria-label={`Player ${seat + 1} is a BOT`}
                checked={player.bot}
                onChange={({ currentTarget }) => setBot(seat, player, currentTarget.checked)}
              />
              BOT
            </label>
            <Button
              kind="quiet"
              icon="close"
              label={`Remove player ${seat + 1}`}
              disabled={players.length === 1}
              onPress={() => onChange(players.toSpliced(seat, 1))}
            />
            {choosing === seat && (
              <div class="piece-choices" role="group" aria-label={`Pieces for player ${seat + 1}`}>
                {PIECES.map((piece) => (
                  <Button
                    key={piece}
                    class="piece-button"
                    label={PIECE_LOOKS[piece].label}
                    pressed={piece === player.piece}
                    onPress={() => swap(player.piece, piece)}
                  >
                    <PieceArt pane={pane} piece={piece} />
                  </Button>
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <Button
          icon="plus"
          label="Add a person"
          disabled={players.length >= MAX_PLAYERS}
          onPress={() => add(false)}
        >
          Person
        </Button>
        <Button
          icon="plus"
          label="Add a BOT"
          disabled={players.length >= MAX_PLAYERS}
          onPress={() => add(true)}
        >
          BOT
        </Button>
      </div>
    </>
  );
}
