import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import { Wordmark } from "../../../ui/controls/TopBar";

const EXPLANATIONS = {
  "not-excel": ["notExcel", "notExcelFix"],
  "no-office-js": ["noOfficeJs", "noOfficeJsFix"],
  "too-old": ["tooOld", "tooOldFix"],
} as const;

export function NotInExcel({
  reason,
}: {
  readonly reason: keyof typeof EXPLANATIONS;
}): JSX.Element {
  const [what, fix] = EXPLANATIONS[reason];
  return (
    <main>
      <div class="body stack">
        <h1>
          <Wordmark />
        </h1>
        <p class="warning">{say(what)}</p>
        <p>{say(fix)}</p>
      </div>
    </main>
  );
}
