import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entrant } from "../../core/game/players";
import { MAX_SEED } from "../../core/game/random";
import type { Setup } from "../../core/game/setup";
import { BOARDS } from "../../core/table/boards";
import { TableProblems } from "../board/Problems";
import type { Pane } from "../app/pane";
import { resumeGame, startGame } from "../app/games";
import { BoardArt } from "../controls/BoardArt";
import { RollWaySelect, SpeedSelect } from "../controls/choices";
import { Button, Field, Select } from "../controls/parts";
import { named, PlayerList } from "./PlayerList";
import { TopBar } from "../controls/TopBar";

const SEED_MEND = `A seed is a whole number from 0 to ${MAX_SEED}. Leave it empty for fresh dice.`;

/** Null for none, and undefined for text that is no seed. */
function parseSeed(typed: string): number | null | undefined {
  const text = typed.trim();
  if (text === "") return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

export function SetupScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const { preferences, table } = pane;
  const { players, firstSeat: rememberedSeat, seed: storedSeed } = preferences.current.value;
  const [seedText, setSeedText] = useState(String(storedSeed ?? ""));
  const seed = parseSeed(seedText);
  const firstSeat = Math.min(rememberedSeat, players.length - 1);
  const setup = table.lastGood.value;
  const hasLastGame = !pane.match.running.value && pane.autosave.stored.value?.isFinished;

  const setPlayers = (changed: Entrant[]): void => preferences.draft({ players: changed });
  const start = (board?: Setup): Promise<void> =>
    pane.attempt(async () => {
      if (seed === undefined) return pane.notify(SEED_MEND);
      await startGame(pane, { players: named(players), firstSeat, seed }, board);
    });

  return (
    <>
      <TopBar pane={pane} />
      <div class="body stack">
        <TableProblems pane={pane} />
        <h2>Who is playing?</h2>
        <PlayerList pane={pane} players={players} onChange={setPlayers} />
        <div class="start">
          <Button first kind="primary" class="big" onPress={() => start()}>
            Start game
          </Button>
        </div>
        <div class="row">
          <Button onPress={() => start(BOARDS.little.setup)}>Quick game</Button>
          {hasLastGame && (
            <Button onPress={() => pane.attempt(() => resumeGame(pane))}>Resume</Button>
          )}
        </div>
        <div class="row">
          <Select
            label="Who starts"
            value={firstSeat}
            options={named(players).map(({ name }, seat) => [seat, name])}
            onChange={(seat) => preferences.draft({ firstSeat: seat })}
          />
          <SpeedSelect pane={pane} />
        </div>
        {setup && <LiveBoard pane={pane} setup={setup} />}
        <details open={storedSeed !== null || undefined}>
          <summary>Dice and seed</summary>
          <div class="stack">
            <RollWaySelect pane={pane} theme={setup?.theme ?? "jungle"} />
            <Field
              label="Seed"
              kind="number"
              value={seedText}
              hint="With a seed, every copy of this workbook rolls the same game. Leave it empty for fresh dice."
              error={seed === undefined ? SEED_MEND : null}
              onInput={setSeedText}
              onCommit={() => seed !== undefined && preferences.set({ seed })}
            />
          </div>
        </details>
      </div>
    </>
  );
}

/** It scrolls into view when it changes: whoever edits the sheet wants to see the new snake. */
function LiveBoard({ pane, setup }: { readonly pane: Pane; readonly setup: Setup }): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const first = useRef(setup);
  useEffect(() => {
    if (setup !== first.current) picture.current?.scrollIntoView({ block: "nearest" });
  }, [setup]);
  return (
    <>
      <div ref={picture} class="setup-board">
        <BoardArt pane={pane} setup={setup} />
      </div>
      <Button icon="board" onPress={() => pane.go("board")}>
        Board and rules
      </Button>
    </>
  );
}
