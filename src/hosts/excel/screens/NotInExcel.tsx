import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import { CannotPlay } from "../../../ui/controls/TopBar";

const EXPLANATIONS = {
  "not-excel": ["notExcel", "notExcelFix"],
  "no-office-js": ["noOfficeJs", "noOfficeJsFix"],
  "too-old": ["tooOld", "tooOldFix"],
} as const;

export function NotInExcel({ reason }: { reason: keyof typeof EXPLANATIONS }): JSX.Element {
  const [what, fix] = EXPLANATIONS[reason];
  return (
    <CannotPlay why={say(what)}>
      <p>{say(fix)}</p>
    </CannotPlay>
  );
}
