import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entrant } from "../../core/game/players";
import { MAX_SEED } from "../../core/game/random";
import type { Setup } from "../../core/game/setup";
import { say } from "../../core/text/say";
import { QUICK_GAME } from "../../session/games";
import { TableProblems } from "../board/Problems";
import type { Uses } from "../app/pane";
import { BoardArt } from "../controls/BoardArt";
import { RollWaySelect, SpeedSelect } from "../controls/choices";
import { Button, Field, Select } from "../controls/parts";
import { named } from "./names";
import { PlayerList } from "./PlayerList";
import { TopBar } from "../controls/TopBar";
import "./setup.css";

/** Null for none, and undefined for text that is no seed. */
function parseSeed(typed: string): number | null | undefined {
  const text = typed.trim();
  if (text === "") return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

type SetupParts = Uses<
  "navigation" | "notice" | "preferences" | "pictures" | "table" | "session" | "autosave" | "games"
>;

export function SetupScreen(parts: SetupParts): JSX.Element {
  const { notice, preferences, pictures, table, games } = parts;
  const { players, firstSeat: rememberedSeat, seed: storedSeed } = preferences.current.value;
  const [seedText, setSeedText] = useState(String(storedSeed ?? ""));
  const seed = parseSeed(seedText);
  const firstSeat = Math.min(rememberedSeat, players.length - 1);
  const setup = table.lastGood.value;
  const hasLastGame = !parts.session.running.value && parts.autosave.last.value?.isFinished;
  const [wasRefused, setRefused] = useState(false);
  const hasProblems = !!table.reading.value?.problems.length;
  const seedFix = say("seedFix", { most: String(MAX_SEED) });

  const setPlayers = (changed: Entrant[]): void => preferences.draft({ players: changed });
  const start = (board?: Setup): Promise<void> =>
    notice.attempt(async () => {
      if (seed === undefined) return notice.show(seedFix);
      setRefused(!(await games.start({ players: named(players), firstSeat, seed }, board)));
    });

  return (
    <>
      <TopBar {...parts} />
      <div class="body stack">
        <TableProblems {...parts} />
        <h2>{say("whoIsPlaying")}</h2>
        <PlayerList pictures={pictures} players={players} onChange={setPlayers} />
        <div class="start">
          <Button first kind="primary" class="big" onPress={() => start()}>
            {say("startGame")}
          </Button>
        </div>
        <div class="row">
          <Button onPress={() => start(QUICK_GAME)}>{say("quickGame")}</Button>
          {hasLastGame && (
            <Button onPress={() => notice.attempt(() => games.resume())}>{say("resume")}</Button>
          )}
        </div>
        <div class="row">
          <Select
            label={say("whoStarts")}
            value={firstSeat}
            options={named(players).map(({ name }, seat) => [seat, name])}
            onChange={(seat) => preferences.draft({ firstSeat: seat })}
          />
          <SpeedSelect preferences={preferences} />
        </div>
        {setup && <LiveBoard {...parts} setup={setup} />}
        <details open={storedSeed !== null || undefined}>
          <summary>{say("diceAndSeed")}</summary>
          <div class="stack">
            <RollWaySelect preferences={preferences} theme={setup?.theme ?? "jungle"} />
            <Field
              label={say("seed")}
              kind="number"
              value={seedText}
              hint={say("seedHint")}
              error={seed === undefined ? seedFix : null}
              onInput={setSeedText}
              onCommit={() => seed !== undefined && preferences.set({ seed })}
            />
          </div>
        </details>
      </div>
      {wasRefused && hasProblems && (
        <div class="notices" role="alert">
          <p class="warning">{say("cannotStart")}</p>
        </div>
      )}
    </>
  );
}

/** It scrolls into view when it changes: whoever edits the sheet wants to see the new snake. */
function LiveBoard({
  navigation,
  pictures,
  setup,
}: Uses<"navigation" | "pictures"> & { readonly setup: Setup }): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const first = useRef(setup);
  useEffect(() => {
    if (setup !== first.current) picture.current?.scrollIntoView({ block: "nearest" });
  }, [setup]);
  return (
    <>
      <div ref={picture} class="setup-board">
        <BoardArt pictures={pictures} setup={setup} />
      </div>
      <Button icon="board" onPress={() => navigation.go("board")}>
        {say("boardAndRules")}
      </Button>
    </>
  );
}
