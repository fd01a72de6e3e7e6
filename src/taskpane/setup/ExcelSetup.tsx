import type { JSX } from "preact";
import type { Uses } from "../app/pane";
import { TableProblems } from "../board/Problems";
import { SetupScreen, type SetupParts } from "./SetupScreen";

export function ExcelSetup(parts: SetupParts & Uses<"table">): JSX.Element {
  return (
    <SetupScreen {...parts} hasProblems={!!parts.table.reading.value?.problems.length}>
      <TableProblems {...parts} />
    </SetupScreen>
  );
}
