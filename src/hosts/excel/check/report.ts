import { plural } from "../../../core/text/english";
import type { Finding, Verdict } from "./probe";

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
