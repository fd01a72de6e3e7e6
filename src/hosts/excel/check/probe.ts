import { isOfficeError, failedAt, ExcelError } from "../excel-error";

/** "differs" is no fault: this Excel does something in another way than UpDown assumed. */
export type Verdict = "ok" | "differs" | "failed" | "skipped";

/** Its words go into a bug report, so they hold nothing that was read from the user's sheets. */
export interface ProbeResult {
  readonly verdict: Verdict;
  readonly detail: string;
}

export interface Probe {
  readonly name: string;
  run(): Promise<ProbeResult>;
}

export interface Finding extends ProbeResult {
  readonly name: string;
}

export function ok(detail: string = ""): ProbeResult {
  return { verdict: "ok", detail };
}

/** For what UpDown cannot do without. */
export function needed(holds: boolean, detail: string): ProbeResult {
  return { verdict: holds ? "ok" : "failed", detail };
}

/** For what Microsoft does not document, and UpDown had to guess. */
export function assumed(holds: boolean, detail: string): ProbeResult {
  return { verdict: holds ? "ok" : "differs", detail };
}

export function same(seen: unknown, wanted: unknown): ProbeResult {
  const [was, not] = [JSON.stringify(seen), JSON.stringify(wanted)];
  return was === not ? ok() : needed(false, `got ${was}, not ${not}`);
}

/** Never throws, so that one probe cannot stop the next. */
export async function runProbe({ name, run }: Probe): Promise<Finding> {
  try {
    return { name, ...(await run()) };
  } catch (error) {
    return { name, verdict: "failed", detail: describeFailure(error) };
  }
}

/** Of an error from Excel only the code and the member: its message may quote the workbook. */
export function describeFailure(error: unknown): string {
  if (isOfficeError(error)) return [error.code, failedAt(error)].filter(Boolean).join(" at ");
  if (!(error instanceof ExcelError)) return String(error);
  return error.cause ? `${error.kind}: ${describeFailure(error.cause)}` : error.kind;
}

const TRIPS = 15;

/** Makes the trip several times, and tells how long it took. */
export async function timeRoundTrips(trip: (step: number) => Promise<void>): Promise<string> {
  const times: number[] = [];
  for (let step = 0; step < TRIPS; step++) {
    const began = performance.now();
    await trip(step);
    times.push(Math.round(performance.now() - began));
  }
  times.sort((a, b) => a - b);
  return `median ${times[TRIPS >> 1]} ms, slowest ${times.at(-1)} ms, of ${TRIPS}`;
}
