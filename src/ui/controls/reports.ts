import type { Asking } from "../../core/quiz/askings";
import type { Reports } from "../../session/document";
import type { Uses } from "../shell/parts";

type ReportParts = Uses<"reports" | "notice">;

/** Writes a report, and says where it is or what went wrong. */
export function report(
  { reports, notice }: ReportParts,
  write: (reports: Reports) => Promise<string>,
): Promise<void> {
  return notice.attempt(async () => notice.show(await write(reports), "en"));
}

/** Writes a quiz's record. */
export function writeMissed(
  parts: ReportParts,
  askings: readonly Asking[],
  playedAt?: Date,
): Promise<void> {
  const day = playedAt?.toLocaleDateString("en-GB", { dateStyle: "long" });
  return report(parts, async (reports) => {
    const { missedPlan } = await import("../../core/sheets/missed");
    return reports.write("missed", missedPlan(askings, day));
  });
}
