import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { HEAT_SCALE } from "../../core/art/themes";
import { lastSquare } from "../../core/game/board";
import { MAX_PLAYERS } from "../../core/game/players";
import { turnsVary } from "../../core/game/rules";
import { listWords, plural } from "../../core/text/english";
import { binsOf } from "../../core/sheets/bins";
import { playedWords } from "../../core/sheets/words";
import { figure, percent, wholeGameFacts } from "../../core/odds/words";
import { Art, Select } from "../controls/parts";
import type { PageProps } from "./classroom";
import { FactList, type Fact } from "./cards";
import { FromHereMap } from "./FromHereMap";
import { Headline } from "./Headline";
import { Histogram } from "./Histogram";
import type { Odds } from "./live-figures";
import { Worths } from "./Worths";

interface OddsProps {
  readonly odds: Odds;
}

const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);
const MOST_THROWS_LISTED = 30;

export function OddsPage({ classroom }: PageProps): JSX.Element {
  const odds = classroom.isHidden.value ? null : classroom.figures.latest.value;
  return (
    <>
      <Headline classroom={classroom} />
      {odds && (
        <>
          <Lengths odds={odds} />
          <Seats classroom={classroom} odds={odds} />
          <WholeGame odds={odds} />
          <Shortest odds={odds} />
          <Visits odds={odds} />
          <FromHereMap setup={odds.setup} figures={odds.fromHere} />
          {(odds.worths ?? odds.distribution) && <Worths setup={odds.setup} worths={odds.worths} />}
        </>
      )}
    </>
  );
}

function Lengths({ odds: { analysis, distribution, setup } }: OddsProps): JSX.Element | null {
  const { rolls, turns, questions } = analysis;
  if (!rolls) return null;
  const facts: (Fact | false)[] = [
    ["Mean", figure(rolls.mean, 4)],
    ["Standard deviation", figure(rolls.sd, 4)],
    rolls.median !== null && ["Median", figure(rolls.median, 0)],
    rolls.mode !== null && ["Most likely (mode)", figure(rolls.mode, 0)],
    ["Fewest", figure(rolls.min, 0)],
    !!turns && turnsVary(setup.rules) && ["Mean in turns", figure(turns.mean, 4)],
    !!questions && ["Mean questions", figure(questions.mean, 4)],
  ];
  return (
    <section class="card stack">
      <h2>How many rolls?</h2>
      {distribution && <Histogram bins={binsOf(distribution)} />}
      <FactList facts={facts.filter((fact) => fact !== false)} />
      {setup.rules.hit && <p class="hint">These are for a piece that nobody hits.</p>}
    </section>
  );
}

function Seats({ classroom, odds }: PageProps & OddsProps): JSX.Element | null {
  const { players } = classroom.figures;
  const { winChanceBySeat, estimated } = odds.analysis;
  if (!odds.distribution) return null;
  const facts = (winChanceBySeat ?? []).map((chance, seat): Fact => [
    `Player ${seat + 1} wins`,
    percent(chance, estimated ? 0 : 2),
  ]);
  return (
    <section class="card stack">
      <h2>Does going first help?</h2>
      <Select
        label="Players"
        value={players.value}
        options={PLAYER_COUNTS.map((count) => [count, String(count)])}
        onChange={(count) => (players.value = count)}
      />
      {winChanceBySeat ? <FactList facts={facts} /> : <p>With this many, the game is endless.</p>}
      {estimated && <p class="hint">Estimated by simulation, to within 1 in 100.</p>}
    </section>
  );
}

function WholeGame({ odds: { wholeGame, players } }: OddsProps): JSX.Element | null {
  if (!wholeGame) return null;
  const facts = wholeGameFacts(wholeGame).map(({ label, value, decimals }): Fact => [
    label,
    figure(value, decimals),
  ]);
  const isEstimated = Object.values(wholeGame.estimated).includes(true);
  return (
    <section class="card stack">
      <h2>A whole game of {plural(players, "player")}</h2>
      <FactList facts={facts} />
      <p class="hint">
        Everyone’s rolls, until the first piece finishes.
        {isEstimated && " Those marked “est.” are estimated by simulation."}
      </p>
    </section>
  );
}

function Shortest({ odds: { setup, shortest } }: OddsProps): JSX.Element | null {
  const picture = useMemo(() => shortest && boardPicture(setup, { route: shortest }), [shortest]);
  if (!shortest || !picture) return null;
  return (
    <section class="card stack">
      <h2>The shortest game: {plural(shortest.length, "roll")}</h2>
      <Art picture={picture} alt="The board, with the way of the shortest game drawn on it." />
      {shortest.length <= MOST_THROWS_LISTED && (
        <p>Throw {listWords(shortest.map(playedWords))}.</p>
      )}
    </section>
  );
}

function Visits({ odds: { setup, visits } }: OddsProps): JSX.Element | null {
  const picture = useMemo(() => visits && boardPicture(setup, { heat: visits }), [visits]);
  if (!visits || !picture) return null;
  const onBoard = visits.slice(1, lastSquare(setup.board));
  const most = Math.max(...onBoard);
  const hottest = figure(Math.max(most, 1), 2);
  return (
    <section class="card stack">
      <h2>Where pieces stop</h2>
      <Art picture={picture} alt="The board, darker where pieces stop more often." />
      <p class="heat-scale hint">
        0
        <span style={{ background: `linear-gradient(90deg, ${HEAT_SCALE.join()})` }} />
        {hottest} visits a game
      </p>
      <p>
        The busiest square before the end is {onBoard.indexOf(most) + 1}, with {figure(most, 2)}{" "}
        visits a game.
      </p>
      <p class="hint">A roll that leaves a piece where it was counts as another visit.</p>
    </section>
  );
}
