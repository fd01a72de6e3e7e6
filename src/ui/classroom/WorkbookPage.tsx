import type { JSX } from "preact";
import { PIECE_COLOURS } from "../../core/art/pieces";
import type { Game } from "../../core/game/game";
import { experimentPlan } from "../../core/sheets/experiment";
import { gameLogPlan } from "../../core/sheets/game-log";
import { reportPlan } from "../../core/sheets/report";
import { hasAnswers } from "../../core/quiz/askings";
import { writeMissed } from "../play/MissedButton";
import { PastQuizzes } from "../controls/PastQuizzes";
import { Choice } from "./Choice";
import type { Classroom } from "./classroom";
import type { PageProps } from "./Headline";
import { OurGames, ResultsChoice } from "../../hosts/excel/screens/OurGames";

export function WorkbookPage({ classroom }: PageProps): JSX.Element {
  const { parts, figures, experiment } = classroom;
  const odds = figures.current.value;
  const run = experiment.isRunning.value ? null : experiment.run.value;
  const game = parts.session.game.value;
  const hidden = classroom.isHidden.value && "Hidden until the class has guessed.";

  return (
    <>
      <p>Each is written once, on a new sheet, and is then yours to change.</p>
      <Choice
        title="Report"
        hint="The exact figures, with a chart."
        obstacle={hidden || figures.obstacle.value}
        onPress={() =>
          odds && classroom.write((book) => book.show("report", reportPlan(odds.setup, odds)))
        }
      />
      <Choice
        title="Show the working"
        hint="The mean, from live formulas."
        obstacle={hidden}
        onPress={() => classroom.write((book) => book.showWorking(parts.table.sheet))}
      />
      <Choice
        title="Last experiment"
        hint="Its histogram, and its first 10,000 games."
        obstacle={hidden || (!run && "Run an experiment first.")}
        onPress={() =>
          run && classroom.write((book) => book.show("experiment", experimentPlan(run)))
        }
      />
      <Choice
        title="Game log"
        hint="The game just played, one roll a row."
        obstacle={!game?.rolls && "Play or resume a game first."}
        onPress={() => game && showLog(classroom, game)}
      />
      <Choice
        title="How the questions went"
        hint="Who had each one, the most missed first."
        obstacle={!(game && hasAnswers(game)) && "Play or resume a quiz first."}
        onPress={() => game && writeMissed(parts, game)}
      />
      <ResultsChoice classroom={classroom} />
      <OurGames classroom={classroom} />
      <PastQuizzes {...parts} onWrite={(past, playedAt) => writeMissed(parts, past, playedAt)} />
    </>
  );
}

function showLog(classroom: Classroom, game: Game): Promise<void> {
  return classroom.write((book) =>
    book.show(
      "log",
      gameLogPlan(game, (piece) => PIECE_COLOURS[piece]),
    ),
  );
}
