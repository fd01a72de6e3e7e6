import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownName, type Entrant } from "../../core/game/players";
import { MAX_SEED } from "../../core/game/random";
import type { Setup } from "../../core/game/setup";
import { tidy } from "../../core/text/tidy";
import { say } from "../../core/text/say";
import { TableProblems } from "../controls/Problems";
import type { Uses, Parts } from "../shell/parts";
import { BoardArt } from "../controls/art";
import { MuteButton, PickingSwitches, RollWaySelect, SpeedSelect } from "../controls/choices";
import { LanguageSelect } from "../controls/LanguageSelect";
import { lazy } from "../controls/lazy";
import { Button, Field, Select } from "../controls/parts";
import { ForYoungPlayers } from "../controls/ForYoungPlayers";
import { isNameTaken, named } from "./names";
import { FITS_FIELD, PlayerList } from "./PlayerList";
import { TopBar } from "../controls/TopBar";
import { QuestionsNews } from "./QuestionsNews";
import "./setup.css";

/** Null for none, and undefined for text that is no seed. */
function parseSeed(typed: string): number | null | undefined {
  const text = tidy(typed);
  if (text === "") return null;
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

interface SetupProps extends Parts {
  /** Someone else has chosen the board, so no quick game on another is offered. */
  readonly isBoardGiven?: boolean;
  /** For where players mostly have no lesson to plan. */
  readonly foldsLessonPlan?: boolean;
  /** What the host has to say about the questions, in place of the usual. */
  readonly news?: ComponentChildren;
}

const LessonPlan = lazy(async () => (await import("./lesson/LessonPlan")).LessonPlan);
const PlayerTopics = lazy(async () => (await import("./lesson/QuizChoices")).PlayerTopics);
const TeamsScreen = lazy(async () => (await import("./teams/TeamsScreen")).TeamsScreen);

export function SetupScreen(parts: SetupProps): JSX.Element {
  const { notice, preferences, pictures, doc, games, navigation } = parts;
  const hasProblems = !!doc.reading.value?.problems.length;
  const cannotStart = hasProblems || doc.lacksQuestions.value;
  const { players, firstSeat: rememberedSeat, seed: storedSeed } = preferences.current.value;
  const [seedText, setSeedText] = useState(String(storedSeed ?? ""));
  // A co-author may set it.
  useLayoutEffect(() => setSeedText(String(storedSeed ?? "")), [storedSeed]);
  const seed = parseSeed(seedText);
  const firstSeat = Math.min(rememberedSeat, players.length - 1);
  const setup = doc.lastGood.value;
  const asks = !!setup && setup.rules.ask !== "never";
  const quick = parts.isBoardGiven ? null : games.quickGame();
  const hasTeams = players.some(({ members }) => members);
  const { isForPupils } = doc;
  const isForClass = (asks || hasTeams) && !isForPupils;
  const hasLastGame = !parts.session.running.value && parts.autosave.last.value?.isFinished;
  const [wasRefused, setRefused] = useState(false);
  const [showsTeams, setShowsTeams] = useState(false);
  const seedFix = say("seedFix", { most: String(MAX_SEED) });

  // A refusal is about the problems of that moment, not about later ones.
  useEffect(() => setRefused(wasRefused && cannotStart), [wasRefused, cannotStart]);

  const setPlayers = (changed: Entrant[]): void => preferences.setSoon({ players: changed });
  // Whoever was to start still does or, if they are the one to go, the next player.
  const remove = (seat: number): void =>
    preferences.setSoon({
      players: players.filter((_, at) => at !== seat),
      firstSeat: (seat < firstSeat ? firstSeat - 1 : firstSeat) % (players.length - 1),
    });
  const start = (board?: Setup): Promise<void> =>
    notice.attempt(async () => {
      if (players.some((_, seat) => isNameTaken(players, seat))) {
        const field = document.querySelector<HTMLElement>(".players [aria-invalid]");
        return field ? field.focus() : setShowsTeams(true);
      }
      if (seed === undefined) return notice.show(seedFix);
      setRefused(!(await games.start({ players: named(players), firstSeat, seed }, board)));
    });

  const links = <Button onPress={() => navigation.go("questions")}>{say("questions")}</Button>;

  if (showsTeams) return <TeamsScreen {...parts} onClose={() => setShowsTeams(false)} />;
  return (
    <>
      <TopBar navigation={parts.navigation}>
        <div class="bar-end">
          <LanguageSelect notice={notice} />
          <MuteButton preferences={preferences} />
        </div>
      </TopBar>
      <div class="body stack">
        {asks && !hasProblems && !isForPupils && (
          <LessonPlan {...parts} isFolded={parts.foldsLessonPlan} setup={setup} />
        )}
        <div class="who">
          <h2>{say("whoIsPlaying")}</h2>
          {isForClass && (
            <Button kind="quiet" onPress={() => setShowsTeams(true)}>
              {say(hasTeams ? "changeTeams" : "teams")}
            </Button>
          )}
        </div>
        <PlayerList
          pictures={pictures}
          players={players}
          onChange={setPlayers}
          onNamed={() => preferences.set({})}
          onRemove={remove}
        />
        <div class={players.some(({ name }) => name.length > FITS_FIELD) ? "stack" : "row"}>
          <Select
            label={say("whoStarts")}
            value={firstSeat}
            options={named(players).map(({ name }, seat) => [seat, shownName(name)])}
            onChange={(seat) => preferences.setSoon({ firstSeat: seat })}
          />
          <SpeedSelect preferences={preferences} />
        </div>
        <PickingSwitches preferences={preferences} setup={setup} />
        {asks && <PlayerTopics {...parts} setup={setup} />}
        {!isForPupils && (
          <Button icon="ladder" onPress={() => navigation.go("editor")}>
            {say("makeABoard")}
          </Button>
        )}
        {hasLastGame && (
          <Button onPress={() => notice.attempt(() => games.resume())}>{say("resume")}</Button>
        )}
        {setup && <LiveBoard {...parts} setup={setup} isOld={hasProblems} />}
        {!isForPupils && (
          <Button icon="board" onPress={() => navigation.go("board")}>
            {say("boardAndRules")}
          </Button>
        )}
        <ForYoungPlayers preferences={preferences} />
        <details open={storedSeed !== null || undefined}>
          <summary>{say("diceAndSeed")}</summary>
          <div class="stack">
            <RollWaySelect preferences={preferences} setup={setup} />
            <Field
              label={say("seed")}
              kind="number"
              value={seedText}
              hint={say("seedHint", { keptIn: parts.doc.keptIn })}
              error={seed === undefined ? seedFix : null}
              onInput={setSeedText}
              onCommit={() => seed !== undefined && preferences.set({ seed })}
            />
          </div>
        </details>
        {isForClass || isForPupils ? (
          isForClass && links
        ) : (
          <details>
            <summary>{say("forAClass")}</summary>
            <div class="row">
              {links}
              <Button onPress={() => setShowsTeams(true)}>{say("teams")}</Button>
            </div>
          </details>
        )}
      </div>
      <div class="stack setup-problems">
        <TableProblems {...parts} />
        {parts.news || <QuestionsNews {...parts} />}
      </div>
      {wasRefused && cannotStart && (
        <div class="notices" role="alert">
          <p class="warning">{say("cannotStart")}</p>
        </div>
      )}
      <div class="foot start">
        <Button first kind="primary" class="big" onPress={() => start()}>
          {say("startGame")}
        </Button>
        {quick && <Button onPress={() => start(quick)}>{say("quickGame")}</Button>}
      </div>
    </>
  );
}

/** It scrolls into view when it changes: whoever edits the sheet wants to see the new snake. */
function LiveBoard({
  pictures,
  setup,
  isOld,
}: Uses<"pictures"> & {
  readonly setup: Setup;
  readonly isOld: boolean;
}): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const first = useRef(setup);
  useEffect(() => {
    // Whoever has just fitted it to a lesson is reading what came of that.
    const isFitted = document.activeElement?.closest(".lesson") && document.hasFocus();
    if (setup !== first.current && !isFitted) picture.current?.scrollIntoView({ block: "nearest" });
  }, [setup]);
  return (
    <div ref={picture} class={isOld ? "setup-board old" : "setup-board"}>
      {isOld && <p class="warning">{say("lastGoodBoard")}</p>}
      <BoardArt pictures={pictures} setup={setup} />
    </div>
  );
}
