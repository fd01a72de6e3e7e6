import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { canSaveWorkbook, saveWorkbook } from "../../excel/workbook-file";
import type { Game } from "../../core/game/game";
import { listWords } from "../../core/text/english";
import type { Pane } from "../app/pane";
import { resumeGame } from "../app/games";
import { Button, Field, Form, Screen } from "../controls/parts";
import { saveGame } from "./named-saves";

const MAX_SAVE_NAME = 60;

interface Props {
  readonly pane: Pane;
}

export function SaveScreen({ pane }: Props): JSX.Element {
  const game = pane.match.game.value;
  const [savedAs, setSavedAs] = useState<string | null>(null);
  return (
    <Screen pane={pane} title="Save the game">
      {!game && <NoGame pane={pane} />}
      {game && savedAs === null && <SaveForm pane={pane} game={game} onSaved={setSavedAs} />}
      {game && savedAs !== null && <Saved pane={pane} name={savedAs} />}
    </Screen>
  );
}

function NoGame({ pane }: Props): JSX.Element {
  return (
    <>
      <p>No game is being played, so there is nothing to save. Would you like a new one?</p>
      <Button first kind="primary" onPress={() => pane.go("setup")}>
        New game
      </Button>
      {pane.hasUnfinishedGame.value && (
        <Button onPress={() => pane.attempt(() => resumeGame(pane))}>Resume the last game</Button>
      )}
    </>
  );
}

function SaveForm({
  pane,
  game,
  onSaved,
}: Props & { readonly game: Game; onSaved(name: string): void }): JSX.Element {
  const everyone = listWords(game.players.map(({ name }) => name));
  const [name, setName] = useState(everyone.length <= MAX_SAVE_NAME ? everyone : "Our game");
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const [isTried, setTried] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const isNameless = name.trim() === "";
  const differs = password !== "" && again !== password;
  const wasLocked = Boolean(pane.match.running.value?.lock);

  const save = async (): Promise<void> => {
    setTried(true);
    if (isNameless || differs || isSaving) return;
    setSaving(true);
    const isSaved = await pane.attempt(() => saveGame(pane, name.trim(), password));
    setSaving(false);
    if (isSaved) onSaved(name.trim());
  };
  return (
    <Form onSubmit={() => void save()}>
      <Field
        first
        label="Name"
        value={name}
        maxLength={MAX_SAVE_NAME}
        error={isTried && isNameless ? "Type a name for this save." : null}
        onInput={setName}
      />
      <Field
        label="Password (optional)"
        kind="password"
        value={password}
        hint={
          wasLocked
            ? "This game has a password. Type one here too, or this save can be read by anyone."
            : "If you forget it, nobody can open the game."
        }
        onInput={setPassword}
      />
      {password !== "" && (
        <Field
          label="Type it again"
          kind="password"
          value={again}
          error={isTried && differs ? "The two passwords differ. Type the same one twice." : null}
          onInput={setAgain}
        />
      )}
      <Button kind="primary" submits disabled={isSaving}>
        Save game
      </Button>
    </Form>
  );
}

function Saved({ pane, name }: Props & { readonly name: string }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  const saveFile = async (): Promise<void> => {
    await saveWorkbook(pane.queue);
    setAsked(true);
  };
  return (
    <>
      <div class="card stack" tabIndex={-1} data-first>
        <h2>
          Saved as “<bdi>{name}</bdi>”
        </h2>
        <p>The game is inside this workbook, so the workbook must be saved too.</p>
        {canSaveWorkbook(pane.queue) ? (
          <Button icon="save" onPress={() => pane.attempt(saveFile)}>
            Save the workbook
          </Button>
        ) : (
          <p>In Excel, choose File, then Save.</p>
        )}
        <p role="status">{isAsked && "Excel has been asked to save it."}</p>
      </div>
      <Button kind="primary" onPress={() => pane.go("play")}>
        Back to the game
      </Button>
    </>
  );
}
