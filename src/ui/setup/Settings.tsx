import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../core/game/names";
import { shownName } from "../../core/game/players";
import { MAX_SEED } from "../../core/game/random";
import { say } from "../../core/text/say";
import { tidy } from "../../core/text/tidy";
import { PlayChoices } from "../controls/choices";
import { Button, Field, Select, Screen } from "../controls/parts";
import type { Uses } from "../shell/parts";

/** Null for none, and undefined for text that is no seed. */
function parseSeed(typed: string): number | null | undefined {
  const text = tidy(typed);
  if (text === "") return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

/** How the next game is played. */
export function Settings({
  preferences,
  doc,
  onClose,
}: Uses<"preferences" | "doc"> & { readonly onClose: () => void }): JSX.Element {
  const { players, firstSeat, seed } = preferences.current.value;
  const setup = doc.lastGood.value;
  const [hadSeed] = useState(seed !== null);
  const [typed, setTyped] = useState<string | null>(null);
  const isSeedWrong = parseSeed(typed ?? "") === undefined;
  const keepSeed = (text: string): void => {
    const parsed = parseSeed(text);
    if (parsed !== undefined) preferences.set({ seed: parsed });
  };
  const close = (): void => {
    if (typed !== null) keepSeed(typed);
    onClose();
  };
  return (
    <>
      <Screen title={say("settings")} onClose={close}>
        <Select
          label={say("whoStarts")}
          value={Math.min(firstSeat, players.length - 1)}
          options={named(players).map(({ name }, seat) => [seat, shownName(name)])}
          onChange={(seat) => preferences.setSoon({ firstSeat: seat })}
        />
        <PlayChoices preferences={preferences} setup={setup} />
        <details open={hadSeed || undefined}>
          <summary>{say("sameDice")}</summary>
          <Field
            label={say("seed")}
            kind="number"
            value={typed ?? String(seed ?? "")}
            hint={say("seedHint", { keptIn: doc.keptIn })}
            error={isSeedWrong ? say("seedFix", { most: String(MAX_SEED) }) : null}
            onInput={setTyped}
            onCommit={keepSeed}
          />
        </details>
      </Screen>
      <div class="foot stack">
        <Button kind="primary" disabled={isSeedWrong} onPress={close}>
          {say("done")}
        </Button>
      </div>
    </>
  );
}
