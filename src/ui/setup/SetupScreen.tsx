import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takenSeat } from "../../core/game/names";
import type { Setup } from "../../core/game/setup";
import { say } from "../../core/text/say";
import { asksQuestions } from "../../session/edit-document";
import { BoardArt } from "../controls/art";
import { useBackdrop } from "../controls/board/window";
import { MuteButton } from "../controls/choices";
import { LanguageSelect } from "../controls/LanguageSelect";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { TableProblems } from "../controls/Problems";
import { TopBar } from "../controls/TopBar";
import type { Parts, Uses } from "../shell/parts";
import { Players } from "./Players";
import { QuestionsNews } from "./QuestionsNews";
import "./setup.css";

interface SetupProps extends Parts {
  /** Someone else has chosen the board, so no quick game on another is offered. */
  readonly isBoardGiven?: boolean;
  /** What the host has to say about the questions, in place of the usual. */
  readonly news?: ComponentChildren;
}

const Settings = lazy(async () => (await import("./Settings")).Settings);

/** The first screen: the board, the players, Start game, and the doors to a quiz and to the editor. */
export function SetupScreen(parts: SetupProps): JSX.Element {
  const { notice, preferences, doc, games, navigation } = parts;
  const { players, seed } = preferences.current.value;
  const cannotStart = !!doc.reading.value?.problems.length || doc.lacksQuestions.value;
  const quick = parts.isBoardGiven ? null : games.quickGame();
  const asked = asksQuestions(doc) ? doc.questions.value.length : 0;
  const [wasRefused, setRefused] = useState(false);
  const [showsSettings, setShowsSettings] = useState(false);
  const [seat, setSeat] = useState<number | null>(null);
  // A refusal is about the problems of that moment, not about later ones.
  useEffect(() => setRefused(wasRefused && cannotStart), [wasRefused, cannotStart]);
  const start = (board?: Setup): Promise<void> =>
    notice.attempt(async () => {
      if (takenSeat(players) >= 0) setSeat(takenSeat(players));
      else setRefused(!(await games.startChosen(board)));
    });
  if (showsSettings) return <Settings {...parts} onClose={() => setShowsSettings(false)} />;
  return (
    <>
      <TopBar navigation={navigation}>
        <div class="bar-end">
          <LanguageSelect notice={notice} />
          <MuteButton preferences={preferences} />
        </div>
      </TopBar>
      <div class="body first-screen">
        <LiveBoard {...parts}>
          {games.canResume.value && (
            <Button icon="play" onPress={() => notice.attempt(() => games.resume())}>
              {say("resume")}
            </Button>
          )}
          {quick && <Button onPress={() => start(quick)}>{say("quickGame")}</Button>}
          {seed !== null && (
            <Button onPress={() => setShowsSettings(true)}>{say("sameDice")}</Button>
          )}
        </LiveBoard>
        <Players {...parts} seat={seat} onSeat={setSeat} />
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
      <div class="start">
        <Button first kind="primary" class="big" onPress={() => start()}>
          {say("startGame")}
        </Button>
        <Button icon="settings" label={say("settings")} onPress={() => setShowsSettings(true)} />
        {!doc.isForPupils && (
          <div class="doors">
            <Button class="quiz-door" icon="question" onPress={() => navigation.go("questions")}>
              {say("classQuiz")}
            </Button>
            {asked > 0 && <small>{say("questionCount", { count: asked })}</small>}
            <Button class="editor-door" icon="ladder" onPress={() => navigation.go("editor")}>
              {say("makeABoard")}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}

/** The next game's board in its scenery, with the other ways into a game. It follows each edit of the sheet. */
function LiveBoard({
  doc,
  pictures,
  navigation,
  children,
}: Uses<"doc" | "pictures" | "navigation"> & {
  readonly children: ComponentChildren;
}): JSX.Element {
  const setup = doc.lastGood.value;
  const isOld = !!doc.reading.value?.problems.length;
  const art = setup && <BoardArt pictures={pictures} setup={setup} />;
  return (
    <div class={isOld ? "setup-board old" : "setup-board"} style={useBackdrop(setup?.theme)}>
      {setup && isOld && <p class="warning">{say("lastGoodBoard")}</p>}
      {doc.isForPupils ? (
        <div class="board-door">{art}</div>
      ) : (
        <Button
          class="board-door"
          label={say("boardAndRules")}
          onPress={() => navigation.go("board")}
        >
          {art}
          <span>{say("boardAndRules")}</span>
        </Button>
      )}
      <div class="other-starts">{children}</div>
    </div>
  );
}
