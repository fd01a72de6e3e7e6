import type { JSX } from "preact";
import { Wordmark } from "../title/Title";

const EXPLANATIONS = {
  "not-excel": [
    "This page is an Excel add-in, and it has been opened outside Excel.",
    "Add UpDown’s manifest.xml to Excel, then choose UpDown on the Home tab. To try it without Excel, run “npm start” in its folder.",
  ],
  "no-office-js": [
    "This page is an Excel add-in. It is outside Excel, or could not load Office’s library from Microsoft.",
    "In Excel, check your internet connection and open the pane again. To try it without Excel, run “npm start” in its folder.",
  ],
  "too-old": [
    "This Excel is too old to draw the board.",
    "UpDown needs Microsoft 365, Excel 2021 or later, or Excel on the web.",
  ],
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
        <p class="warning">{what}</p>
        <p>{fix}</p>
      </div>
    </main>
  );
}
