import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate, listWords, say } from "../../core/text/say";
import type { Game } from "../../core/game/game";
import { shownName } from "../../core/game/players";
import { saveGame, type SavingParts } from "../../session/named-saves";
import type { Uses } from "../shell/parts";
import { Button, Field, Form, Screen } from "../controls/parts";

const MAX_SAVE_NAME = 60;

export type SaveParts = SavingParts & Uses<"navigation" | "notice" | "games">;

/** `children` say where the game is, once it is saved. */
export function SaveScreen(
  parts: SaveParts & { readonly children?: ComponentChildren },
): JSX.Element {
  const game = parts.session.game.value;
  const [savedAs, setSavedAs] = useState<string | null>(null);
  return (
    <Screen title={say("saveTitle")}>
      {!game && <NoGame {...parts} />}
      {game && savedAs === null && <SaveForm {...parts} game={game} onSaved={setSavedAs} />}
      {game && savedAs !== null && <Saved {...parts} name={savedAs} />}
    </Screen>
  );
}

function NoGame({
  navigation,
  notice,
  games,
}: Uses<"navigation" | "notice" | "games">): JSX.Element {
  return (
    <>
      <p>{say("nothingToSave")}</p>
      <Button first kind="primary" onPress={() => navigation.go("setup")}>
        {say("newGame")}
      </Button>
      {games.hasUnfinished.value && (
        <Button onPress={() => notice.attempt(() => games.resume())}>{say("resumeLast")}</Button>
      )}
    </>
  );
}

function SaveForm({
  game,
  onSaved,
  notice,
  ...parts
}: SavingParts &
  Uses<"notice"> & { readonly game: Game; onSaved(name: string): void }): JSX.Element {
  const everyone = listWords(game.players.map(({ name }) => shownName(name)));
  const [name, setName] = useState(
    everyone.length <= MAX_SAVE_NAME ? everyone : say("plainSaveName"),
  );
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const [isTried, setTried] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const isNameless = name.trim() === "";
  const differs = password !== "" && again !== password;
  const wasLocked = Boolean(parts.session.running.value?.lock);

  const save = async (): Promise<void> => {
    setTried(true);
    if (isNameless || differs || isSaving) return;
    setSaving(true);
    const isSaved = await notice.attempt(() => saveGame(parts, name.trim(), password));
    setSaving(false);
    if (isSaved) onSaved(name.trim());
  };
  return (
    <Form onSubmit={() => void save()}>
      <Field
        first
        label={say("saveName")}
        value={name}
        maxLength={MAX_SAVE_NAME}
        error={isTried && isNameless ? say("saveNameFix") : null}
        onInput={setName}
      />
      <Field
        label={say("optionalPassword")}
        kind="password"
        value={password}
        hint={wasLocked ? say("lockedPasswordHint") : say("passwordHint")}
        onInput={setPassword}
      />
      {password !== "" && (
        <Field
          label={say("passwordAgain")}
          kind="password"
          value={again}
          error={isTried && differs ? say("passwordsDiffer") : null}
          onInput={setAgain}
        />
      )}
      <Button kind="primary" submits disabled={isSaving}>
        {say("saveGame")}
      </Button>
    </Form>
  );
}

function Saved({
  navigation,
  name,
  children,
}: Uses<"navigation"> & {
  readonly name: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <div class="card stack" tabIndex={-1} data-first>
        <h2>{say("savedAs", { name: isolate(name) })}</h2>
        {children}
      </div>
      <Button kind="primary" onPress={() => navigation.go("play")}>
        {say("backToGame")}
      </Button>
    </>
  );
}
