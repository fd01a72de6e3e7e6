import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { legendPicture } from "../../core/art/legend";
import { THEME_LOOKS } from "../../core/art/themes";
import { snakeWord, type Setup } from "../../core/game/setup";
import { BOARDS } from "../../core/table/boards";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { BoardArt } from "../controls/art";
import { Art, Button, Screen } from "../controls/parts";
import { howToPlay } from "../../core/art/how-to-play";
import "./tutorial.css";

/** What a host adds to the page of keys. */
interface KeysExtras {
  readonly moreKeys?: readonly (readonly [key: string, meaning: string])[];
  readonly keysHint?: string;
}

type TutorialPageProps = Uses<"navigation" | "pictures" | "preferences"> &
  KeysExtras & {
    readonly setup: Setup;
    /** A sentence that says which game the set-up belongs to. */
    readonly whose: string;
  };

const PAGES = [
  ["howToPlay", HowToPlay],
  ["waysToRoll", WaysToRoll],
  ["colours", Colours],
  ["ownBoard", OwnBoard],
  ["keys", Keys],
] as const;

export function TutorialScreen(
  parts: Uses<"navigation" | "pictures" | "preferences" | "session" | "doc"> & KeysExtras,
): JSX.Element {
  const { navigation, session, doc } = parts;
  const [page, setPage] = useState(0);
  const running = session.game.value?.over === false ? session.game.value.setup : null;
  const whose = say(
    running ? "rulesOfGame" : doc.lastGood.value ? "rulesOfNextGame" : "rulesOfClassic",
  );
  const setup = running ?? doc.lastGood.value ?? BOARDS.classic.setup;
  const pages = PAGES.filter(([name]) => doc.cells || name !== "ownBoard");
  const [heading, Page] = pages[page] ?? PAGES[0];
  const isLast = page === pages.length - 1;
  return (
    // Each page is a new screen, so that it starts at the top, with the focus on its heading.
    <Screen key={page} title={say("tutorial")}>
      <div class="stack tutorial">
        <h2 tabIndex={-1} data-first>
          {say(heading)}{" "}
          <span class="hint">{say("pageNumber", { page: page + 1, pages: pages.length })}</span>
        </h2>
        <Page {...parts} setup={setup} whose={whose} />
        <div class="row pager">
          <Button shortcut="ArrowLeft" disabled={page === 0} onPress={() => setPage(page - 1)}>
            {say("previous")}
          </Button>
          <Button
            kind="primary"
            shortcut="ArrowRight"
            onPress={() => (isLast ? navigation.back() : setPage(page + 1))}
          >
            {isLast ? say("done") : say("next")}
          </Button>
        </div>
      </div>
    </Screen>
  );
}

function HowToPlay({ setup, whose }: TutorialPageProps): JSX.Element {
  return (
    <>
      <p class="hint">{whose}</p>
      <ol class="bare-list lessons">
        {howToPlay(setup).map(([picture, text]) => (
          <li key={text}>
            <Art picture={picture} alt="" />
            {text}
          </li>
        ))}
      </ol>
    </>
  );
}

function WaysToRoll({ preferences, setup }: TutorialPageProps): JSX.Element {
  const ways = [
    [say("buttonWay"), say("buttonLesson")],
    [say("stopWay"), say("stopLesson")],
    [say("realWay"), say("realLesson")],
    [say("countYourself"), say("countLesson")],
  ];
  return (
    <>
      <p class="hint">{say("chooseWay", { way: say(`${preferences.rollWay(setup)}Way`) })}</p>
      {ways.map(([name, lesson]) => (
        <div key={name} class="card">
          <h3>{name}</h3>
          <p>{lesson}</p>
        </div>
      ))}
    </>
  );
}

function Colours({ pictures, setup }: TutorialPageProps): JSX.Element {
  const look = THEME_LOOKS[setup.theme];
  const meanings = [
    [look.start, "1", say("firstSquare")],
    [look.upSquare, "↑", say("upSquare")],
    [look.downSquare, "↓", say("downSquare", { down: snakeWord(setup.theme) })],
    [look.goal, "★", say("goalSquare")],
  ];
  return (
    <>
      <ul class="bare-list lessons">
        {meanings.map(([background, sign, text]) => (
          <li key={sign}>
            <span class="swatch" style={{ background, color: look.ink }} aria-hidden="true">
              {sign}
            </span>
            {text}
          </li>
        ))}
      </ul>
      <BoardArt pictures={pictures} setup={setup} />
    </>
  );
}

function OwnBoard({ navigation, setup }: TutorialPageProps): JSX.Element {
  const down = snakeWord(setup.theme);
  const examples = [
    [4, 14, "ladder", say("upExample")],
    [16, 6, "snake", say("downExample", { down })],
  ] as const;
  return (
    <>
      <p>{say("ownBoardRows", { down })}</p>
      <table class="example-sheet" dir="ltr">
        <thead>
          <tr>
            <th lang="en">From</th>
            <th lang="en">To</th>
            <td colSpan={2} />
          </tr>
        </thead>
        <tbody>
          {examples.map(([from, to, kind, text]) => (
            <tr key={kind}>
              <td>{from}</td>
              <td>{to}</td>
              <td>
                <Art picture={legendPicture(setup.theme, kind)} alt="" />
              </td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{say("ownBoardEdits")}</p>
      <Button onPress={() => navigation.go("editor")}>{say("makeABoard")}</Button>
    </>
  );
}

function Keys({ moreKeys = [], keysHint }: TutorialPageProps): JSX.Element {
  const keys = [
    [say("spaceKey"), say("rollKeyDoes")],
    ["U", say("undoKeyDoes")],
    ["Y", say("redoKeyDoes")],
    ["P", say("positionsKeyDoes")],
    ["M", say("muteKeyDoes")],
    ...moreKeys,
    ["B", say("pauseKeyDoes")],
    [say("escapeKey"), say("menuKeyDoes")],
  ];
  return (
    <>
      <dl class="keys">
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      {keysHint && <p class="hint">{keysHint}</p>}
    </>
  );
}
