import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PIECE_COLOURS } from "../../core/art/pieces";
import { times } from "../../core/art/svg";
import { MOST_PLAYERS } from "../../core/sheets/cells/source";
import { experimentPlan } from "../../core/sheets/experiment";
import { gameLogPlan } from "../../core/sheets/game-log";
import type { SheetPlan } from "../../core/sheets/plan";
import { reportPlan } from "../../core/sheets/report";
import { askingsOf, hasAnswers } from "../../core/quiz/askings";
import type { ReportKind } from "../../session/document";
import { Select } from "../controls/parts";
import { PastQuizzes } from "../controls/PastQuizzes";
import { writeMissed, report } from "../controls/reports";
import { Choice } from "./cards";
import type { PageProps } from "./classroom";

export function ReportsPage({ classroom }: PageProps): JSX.Element {
  const { parts, figures, experiment } = classroom;
  const [players, setPlayers] = useState(2);
  const odds = figures.current.value;
  const run = experiment.isRunning.value ? null : experiment.run.value;
  const game = parts.session.game.value;
  const write = (kind: ReportKind, plan: () => SheetPlan): Promise<void> =>
    report(parts, (to) => to.write(kind, plan()));
  const hidden = classroom.isHidden.value && "Hidden until the class has guessed.";

  return (
    <>
      <p>{parts.reports.words.about}</p>
      <Choice
        title="Report"
        hint="The exact figures, with a chart."
        obstacle={hidden || figures.obstacle.value}
        onPress={() => odds && write("report", () => reportPlan(odds.setup, odds))}
      />
      <Choice
        title="Show the working"
        hint="The mean, from live formulas."
        obstacle={hidden}
        onPress={() => report(parts, (to) => to.writeWorking())}
      />
      <Choice
        title="The game in cells"
        hint="It plays by formulas alone, with no add-in."
        obstacle={hidden}
        onPress={() => report(parts, (to) => to.writeGame(players, parts.device.random))}
      />
      <Select
        label="Players in cells"
        value={players}
        options={times(MOST_PLAYERS, (at) => [at + 1, String(at + 1)])}
        onChange={setPlayers}
      />
      <Choice
        title="Last experiment"
        hint="Its histogram, and its first 10,000 games."
        obstacle={hidden || (!run && "Run an experiment first.")}
        onPress={() => run && write("experiment", () => experimentPlan(run))}
      />
      <Choice
        title="Game log"
        hint="The game just played, one roll a row."
        obstacle={!game?.rolls && "Play or resume a game first."}
        onPress={() =>
          game && write("log", () => gameLogPlan(game, (piece) => PIECE_COLOURS[piece]))
        }
      />
      <Choice
        title="How the questions went"
        hint="Who had each one, the most missed first."
        obstacle={!(game && hasAnswers(game)) && "Play or resume a quiz first."}
        onPress={() => game && writeMissed(parts, askingsOf(game))}
      />
      <PastQuizzes {...parts} />
    </>
  );
}
