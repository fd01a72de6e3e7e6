import type { JSX, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { canPlace } from "../../core/game/actions";
import { lastSquare } from "../../core/game/board";
import { playerAt } from "../../core/game/game";
import { shownName } from "../../core/game/players";
import { say } from "../../core/text/say";
import { typedWhole } from "../controls/numbers";
import { focusScreen } from "../controls/focus";
import { Button, Field, Form, Select } from "../controls/parts";
import type { PlayProps } from "../shell/parts";

/** The letters that the list of pieces shows whole: beside the square, and in a row of its own. */
const FITS_BESIDE = 9;
const FITS_ALONE = 24;

/** What a teacher can do to a game, outside its rules. */
export function TeacherControls({
  session,
  dialogs,
  game,
  children,
}: PlayProps<"session" | "dialogs"> & { readonly children?: ComponentChildren }): JSX.Element {
  const racing = [...game.players.entries()].filter(([at]) => !game.places.includes(at));
  const [chosen, choose] = useState(game.seat);
  const seat = racing.some(([at]) => at === chosen) ? chosen : game.seat;
  const name = shownName(playerAt(game, seat).name);
  const longest = Math.max(...racing.map(([, player]) => shownName(player.name).length));
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string | null>(null);

  // Each hands the focus back, or the Space that is meant to roll would do it again.
  const skip = (): void => {
    focusScreen();
    void session.rule({ kind: "skip" });
  };
  const finish = async (): Promise<void> => {
    const question = {
      title: say("finishTitle"),
      text: say("finishText"),
      yes: say("finishNow"),
      no: say("keepPlaying"),
    };
    if (await dialogs.ask(question)) await session.rule({ kind: "finish" });
  };
  const move = (): void => {
    const [first, last] = [game.setup.rules.start, lastSquare(game.setup.board) - 1];
    const square = typedWhole(typed, first, last);
    if (square === null) return setError(say("typeSquare", { first, last }));
    if (!canPlace(game, seat, square)) {
      return setError(say("trapSquare", { square }));
    }
    setError(null);
    setTyped("");
    focusScreen();
    void session.rule({ kind: "place", seat, square });
  };
  return (
    <div class="stack more">
      <div class="row">
        {/* During a move the turn has passed already, though the screen does not say so yet. */}
        <Button disabled={session.phase.value === "moving"} onPress={skip}>
          {say("skipTurn")}
        </Button>
        <Button onPress={finish}>{say("finishNow")}</Button>
      </div>
      <Form class={longest > FITS_BESIDE ? "move-piece long-names" : "move-piece"} onSubmit={move}>
        <Select
          label={say("piece")}
          hint={name.length > FITS_ALONE ? name : undefined}
          value={seat}
          options={racing.map(([at, { name }]) => [at, shownName(name)])}
          onChange={choose}
        />
        <Field label={say("toSquare")} kind="number" value={typed} onInput={setTyped} />
        <Button submits>{say("movePiece")}</Button>
      </Form>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
      {children}
    </div>
  );
}
