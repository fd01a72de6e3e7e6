import type { JSX } from "preact";
import { say } from "../../core/text/say";
import type { Uses } from "../app/pane";
import { TableProblems } from "../board/Problems";
import { lazy } from "../controls/lazy";
import { Button } from "../controls/parts";
import { SetupScreen, type SetupParts } from "./SetupScreen";

const QuestionsNews = lazy(async () => (await import("../questions/QuestionsNews")).QuestionsNews);

export function ExcelSetup(parts: SetupParts & Uses<"table" | "queue">): JSX.Element {
  const readCells = async (): Promise<string> =>
    (await import("../teams/selected-names")).selectedNames(parts);
  const { table, navigation } = parts;
  return (
    <SetupScreen
      {...parts}
      readCells={readCells}
      onBoard={async (setup) => (await import("../board/pick-board")).pickBoard(parts, setup)}
      hasProblems={!!table.reading.value?.problems.length}
      isHeldUp={table.lacksQuestions.value}
      links={<Button onPress={() => navigation.go("questions")}>{say("questions")}</Button>}
    >
      <TableProblems {...parts} />
      {(table.asks.value ? table.lacksQuestions.value : table.questions.value.length > 0) && (
        <QuestionsNews {...parts} />
      )}
    </SetupScreen>
  );
}
