import type { ExcelQueue } from "../queue";
import { supports, themeBackground } from "../office";
import { WorkbookStore } from "../store/workbook-store";
import { boardProbes, type Painter } from "./board-probes";
import { cellProbes } from "./cell-probes";
import { factProbes } from "./fact-probes";
import { keepingProbes } from "./keeping-probes";
import {
  needed,
  ok,
  runProbe,
  timeRoundTrips,
  type Finding,
  type Probe,
  type Verdict,
} from "./probe";
import { Scratch } from "./scratch";
import { turnProbe } from "./turn-probe";
import { plural } from "../../../core/text/english";

/** Told what share of the probes is done. */
export type CheckProgress = (share: number) => void;

// Well past the newest that exists, so that later ones are reported too.
const HIGHEST_MINOR_VERSION = 50;
// About as long as a saved game.
const STORED_TEXT = '{"name":"O\'Brien مريم 🐍"}'.repeat(400);

/**
 * Tries what UpDown asks of Excel, after the `extra` probes that need none of it, and leaves the
 * workbook as it was. It never throws: a failure is a finding.
 */
export async function checkExcel(
  queue: ExcelQueue,
  painter: Painter,
  extra: readonly Probe[] = [],
  onProgress?: CheckProgress,
): Promise<Finding[]> {
  const scratch = new Scratch(queue);
  const probes: Probe[] = [
    ...extra,
    ...workbookProbes(queue),
    { name: "Adding a scratch sheet", run: () => scratch.open().then(() => ok()) },
    storageProbe(queue, `updown.${scratch.role.mark}`),
    turnProbe(scratch, painter.rasterise),
    ...boardProbes(scratch, painter),
    ...cellProbes(scratch),
    ...keepingProbes(scratch),
    ...factProbes(scratch, painter),
    { name: "Removing the scratch sheet", run: () => scratch.close().then(() => ok()) },
  ];
  const findings: Finding[] = [];
  for (const probe of probes) {
    onProgress?.(findings.length / probes.length);
    findings.push(await runProbe(probe));
  }
  return findings;
}

function workbookProbes(queue: ExcelQueue): Probe[] {
  const { library } = queue;
  return [
    {
      name: "Excel",
      async run() {
        const { diagnostics, displayLanguage } = library.Office.context;
        let minor = HIGHEST_MINOR_VERSION;
        while (minor > 0 && !supports(library, `1.${minor}`)) minor--;
        const theme = themeBackground(library) ?? "unknown";
        return ok(
          `${diagnostics.platform} ${diagnostics.version}, ExcelApi 1.${minor}, ${displayLanguage}, theme ${theme}`,
        );
      },
    },
    {
      name: "The workbook can be changed",
      run: () =>
        queue.run(async ({ workbook, sync }) => {
          workbook.load("readOnly");
          workbook.protection.load("protected");
          await sync();
          if (workbook.readOnly) return needed(false, "it is read-only");
          return workbook.protection.protected ? needed(false, "it is protected") : ok();
        }),
    },
    {
      name: "Round trip",
      run: () =>
        queue.run(async ({ workbook, sync }) => {
          const trip = (): Promise<void> => {
            workbook.worksheets.getCount();
            return sync();
          };
          return ok(await timeRoundTrips(trip));
        }),
    },
  ];
}

function storageProbe(queue: ExcelQueue, key: string): Probe {
  const store = new WorkbookStore(queue);
  return {
    name: "Storing a game",
    async run() {
      await store.change([[key, STORED_TEXT]]);
      const stored = (await store.read()).get(key);
      await store.change([[key, null]]);
      if (stored !== STORED_TEXT) return needed(false, "the text came back changed");
      return (await store.read()).has(key) ? needed(false, "it could not be deleted") : ok();
    },
  };
}

const LABELS: Record<Verdict, string> = {
  ok: "ok",
  differs: "DIFFERS",
  failed: "FAILED",
  skipped: "skipped",
};

/** The findings in one sentence, for the user. */
export function summarise(findings: readonly Finding[]): string {
  const count = (wanted: Verdict): number =>
    findings.filter(({ verdict }) => verdict === wanted).length;
  if (count("failed") > 0) return `${count("failed")} of ${findings.length} checks failed.`;
  const surprises = count("differs") > 0 ? `, with ${plural(count("differs"), "surprise")}` : "";
  return `All that UpDown needs works here${surprises}.`;
}

/** Plain text, to paste into a bug report. */
export function reportOf(findings: readonly Finding[], version: string): string {
  const lines = findings.map(
    ({ name, verdict, detail }) => `[${LABELS[verdict]}] ${name}${detail && `: ${detail}`}`,
  );
  return [`UpDown ${version}, Check my Excel`, summarise(findings), "", ...lines].join("\n");
}
