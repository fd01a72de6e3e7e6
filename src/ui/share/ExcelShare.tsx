import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Setup } from "../../core/game/setup";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { TableProblems } from "../controls/Problems";
import { ShareScreen } from "./ShareScreen";

/** Shares what a new game would play, read afresh whenever a sheet changes. */
export function ExcelShare(
  parts: Uses<"navigation" | "notice" | "pictures" | "table">,
): JSX.Element {
  const { notice, table } = parts;
  const [setup, setSetup] = useState<Setup | null | undefined>();
  const questions = table.questions.value;
  useEffect(() => {
    void notice.attempt(async () => setSetup(await table.forNewGame()));
  }, [table.lastGood.value, table.reading.value?.problems.length, table.lacksQuestions.value]);
  return (
    <ShareScreen {...parts} board={setup ? { setup, questions } : null}>
      {setup === undefined && <p class="hint">{say("readingWorkbook")}</p>}
      {setup === null && <p>{say("noLinkYet")}</p>}
      <TableProblems {...parts} />
    </ShareScreen>
  );
}
