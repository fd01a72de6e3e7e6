import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { legendPicture } from "../../core/art/legend";
import { THEME_LOOKS } from "../../core/art/themes";
import { snakeWord, type Setup } from "../../core/game/setup";
import { BOARDS } from "../../core/table/boards";
import type { Pane } from "../app/pane";
import { BoardArt } from "../controls/BoardArt";
import { Art, Button, Screen } from "../controls/parts";
import { howToPlay } from "./lessons";
import "./tutorial.css";

interface PageProps {
  readonly pane: Pane;
  readonly setup: Setup;
}

const PAGES = [
  ["How to play", HowToPlay],
  ["What the colours mean", Colours],
  ["Make your own board", OwnBoard],
  ["Keys", Keys],
] as const;

export function TutorialScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  const [page, setPage] = useState(0);
  const running = pane.hasUnfinishedGame.value ? pane.match.game.value?.setup : undefined;
  const setup = running ?? pane.table.lastGood.value ?? BOARDS.classic.setup;
  const [heading, Page] = PAGES[page] ?? PAGES[0];
  const isLast = page === PAGES.length - 1;
  return (
    // Each page is a new screen, so that it starts at the top, with the focus on its heading.
    <Screen key={page} pane={pane} title="Tutorial">
      <div class="stack tutorial">
        <h2 tabIndex={-1} data-first>
          {heading} <span class="hint">{`${page + 1} of ${PAGES.length}`}</span>
        </h2>
        <Page pane={pane} setup={setup} />
        <div class="row pager">
          <Button shortcut="ArrowLeft" disabled={page === 0} onPress={() => setPage(page - 1)}>
            Previous
          </Button>
          <Button
            kind="primary"
            shortcut="ArrowRight"
            onPress={() => (isLast ? pane.back() : setPage(page + 1))}
          >
            {isLast ? "Done" : "Next"}
          </Button>
        </div>
      </div>
    </Screen>
  );
}

function HowToPlay({ setup }: PageProps): JSX.Element {
  return (
    <ol class="bare-list lessons">
      {howToPlay(setup).map(([picture, text]) => (
        <li key={text}>
          <Art picture={picture} alt="" />
          {text}
        </li>
      ))}
    </ol>
  );
}

function Colours({ pane, setup }: PageProps): JSX.Element {
  const look = THEME_LOOKS[setup.theme];
  const meanings = [
    [look.start, "1", "The first square."],
    [look.upSquare, "↑", "A ladder starts here. Up you go!"],
    [look.downSquare, "↓", `A ${snakeWord(setup.theme)} starts here. Down you go!`],
    [look.goal, "★", "The goal."],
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
      <BoardArt pane={pane} setup={setup} />
    </>
  );
}

function OwnBoard({ pane, setup }: PageProps): JSX.Element {
  const snake = snakeWord(setup.theme);
  const examples = [
    [4, 14, "ladder", "Up is a ladder"],
    [16, 6, "snake", `Down is a ${snake}`],
  ] as const;
  return (
    <>
      <p>Go to the sheet called UpDown. Each row there is one ladder or one {snake}.</p>
      <table class="example-sheet">
        <thead>
          <tr>
            <th>From</th>
            <th>To</th>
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
      <p>
        Change a number, add a row or delete one, and the board follows. The rules are in the cells
        beside the table. If something is wrong, this pane shows you the cell.
      </p>
      <Button onPress={() => pane.go("board")}>Board and rules</Button>
    </>
  );
}

const KEYS = [
  ["Space", "Roll, or skip to the end of a move. Enter does the same."],
  ["U", "Undo a roll"],
  ["P", "Say where everyone is"],
  ["M", "Sound off or on"],
  ["+ −", "A larger or a smaller board"],
  ["B", "Pause a game of BOTs"],
  ["Esc", "The menu"],
];

function Keys(): JSX.Element {
  return (
    <>
      <dl class="keys">
        {KEYS.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Keys work while this pane has the focus. After using the sheet, click the pane.
      </p>
    </>
  );
}
