import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import type { Uses } from "../../../ui/shell/parts";
import { lazy } from "../../../ui/controls/lazy";
import { Button } from "../../../ui/controls/parts";
import { SetupScreen, type SetupParts } from "../../../ui/setup/SetupScreen";

const TableProblems = lazy(async () => (await import("../../../ui/controls/Problems")).TableProblems);
const QuestionsNews = lazy(async () => (await import("../../../ui/setup/QuestionsNews")).QuestionsNews);

export function ExcelSetup(parts: SetupParts & Uses<"table" | "queue">): JSX.Element {
  const readCells = async (): Promise<string> =>
    (await import("../table/selected-names")).selectedNames(parts);
  const { table, navigation } = parts;
  const { problems = [], ignored = [] } = table.reading.value ?? {};
  return (
    <SetupScreen
      {...parts}
      readCells={readCells}
      onBoard={async (setup) => (await import("../table/pick-board")).pickBoard(parts, setup)}
      hasProblems={problems.length > 0}
      isHeldUp={table.lacksQuestions.value}
      links={<Button onPress={() => navigation.go("questions")}>{say("questions")}</Button>}
    >
      {problems.length + ignored.length > 0 && <TableProblems {...parts} />}
      {(table.pastedOver.value ??
        (table.asks.value ? table.lacksQuestions.value : table.questions.value.length > 0)) && (
        <QuestionsNews {...parts} />
      )}
    </SetupScreen>
  );
}
