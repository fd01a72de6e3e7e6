import type { JSX } from "preact";
import { freeName, hasPlainName, isNameTaken } from "../../core/game/names";
import {
  MAX_NAME_LENGTH,
  PIECES,
  shownName,
  withPiece,
  type Entrant,
  type Piece,
} from "../../core/game/players";
import { isolate, listWords, say } from "../../core/text/say";
import { PieceArt } from "../controls/art";
import { Modal } from "../controls/Modal";
import { Button, Field, Switch, Form } from "../controls/parts";
import type { Uses } from "../shell/parts";

export interface PlayersProps extends Uses<"pictures" | "preferences"> {
  /** The seat whose card is open. */
  readonly seat: number | null;
  readonly onSeat: (seat: number | null) => void;
}

/** One player's name and piece. Each change counts at once. */
export function PlayerCard({
  pictures,
  preferences,
  seat,
  onSeat,
}: PlayersProps): JSX.Element | null {
  const { players, firstSeat } = preferences.current.value;
  const player = players[seat ?? -1];
  if (!player || seat === null) return null;
  const number = seat + 1;
  const close = (): void => {
    preferences.set({});
    onSeat(null);
  };
  const change = (changes: Partial<Entrant>): void =>
    preferences.setSoon({
      players: players.map((each) => (each === player ? { ...each, ...changes } : each)),
    });
  const setBot = (bot: boolean): void =>
    change({ bot, name: hasPlainName(player) ? freeName(players, bot) : player.name });
  // Whoever had that piece gets this player's old one, so that no two look alike.
  const take = (piece: Piece): void => {
    const swapped = (each: Entrant): Entrant =>
      each === player
        ? withPiece(each, piece)
        : each.piece === piece
          ? withPiece(each, player.piece)
          : each;
    preferences.setSoon({ players: players.map(swapped) });
  };
  // Whoever was to start still does or, if they are the one to go, the next player.
  const remove = (): void => {
    preferences.draft({
      players: players.filter((each) => each !== player),
      firstSeat: (seat < firstSeat ? firstSeat - 1 : firstSeat) % (players.length - 1),
    });
    close();
  };
  // The name is in no field at first: that would bring up a keyboard, over the pieces.
  return (
    <Modal labelledBy="player-title" onCancel={close}>
      <Form class="stack player-card" onSubmit={close}>
        <h2 id="player-title" tabIndex={-1} data-first dir="auto">
          {shownName(player.name).trim() || say("personName", { number })}
        </h2>
        <div class="piece-choices" role="group" aria-label={say("piecesForPlayer", { number })}>
          {PIECES.map((piece) => (
            <Button
              key={piece}
              kind="quiet"
              label={say(piece)}
              pressed={piece === player.piece}
              onPress={() => take(piece)}
            >
              <PieceArt pictures={pictures} piece={piece} />
            </Button>
          ))}
        </div>
        <Field
          selects
          label={say("nameOfPlayer", { number })}
          value={shownName(player.name)}
          maxLength={MAX_NAME_LENGTH}
          hint={player.members && listWords(player.members.map(isolate))}
          error={isNameTaken(players, seat) ? say("sameName") : null}
          onInput={(name) => change({ name })}
        />
        {!player.members && (
          <Switch label={say("playerIsBot", { number })} checked={player.bot} onChange={setBot} />
        )}
        <div class="row">
          <Button
            icon="bin"
            label={say("removePlayer", { number })}
            disabled={players.length === 1}
            onPress={remove}
          />
          <Button kind="primary" submits>
            {say("done")}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
