import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import project from "../../../../package.json";
import { checkExcel, reportOf, summarise } from "../check/check";
import type { Finding } from "../check/probe";
import { Button, Screen } from "../../../ui/controls/parts";
import { bigScreenProbe } from "../check/big-screen-probe";
import { BROWSER_PROBES, smallJpeg } from "../check/browser-probes";
import type { UsesPane } from "../parts";
import "./check.css";

// These outlive the screen, so that leaving it and coming back cannot start a second check.
const progress = signal<number | null>(null);
const findings = signal<readonly Finding[] | null>(null);

async function check({ queue, rasterise }: UsesPane<"queue" | "rasterise">): Promise<void> {
  findings.value = null;
  const painter = { rasterise: rasterise, jpeg: smallJpeg };
  const probes = [...BROWSER_PROBES, bigScreenProbe(queue.library)];
  const found = await checkExcel(queue, painter, probes, (done) => (progress.value = done));
  progress.value = null;
  findings.value = found;
}

export function CheckScreen(parts: UsesPane<"queue" | "rasterise">): JSX.Element {
  const [done, found] = [progress.value, findings.value];
  return (
    <Screen title="Check my Excel">
      {!found && (
        <>
          <p>
            This tries what UpDown asks of Excel, on a scratch sheet that it then removes. Your own
            sheets stay as they are. A small window opens for a moment, to try the big screen.
          </p>
          <p class="hint">
            Leave Excel alone while it runs. Afterwards Ctrl+Z may not undo your earlier edits.
          </p>
        </>
      )}
      <Button
        kind={found ? "plain" : "primary"}
        first
        disabled={done !== null}
        onPress={() => check(parts)}
      >
        {found ? "Check again" : "Start the check"}
      </Button>
      {done !== null && <progress class="check-progress" aria-label="Checking" value={done} />}
      <p role="status" class="check-summary">
        {found ? summarise(found) : done !== null && "Checking…"}
      </p>
      {found && <Results found={found} />}
    </Screen>
  );
}

function Results({ found }: { readonly found: readonly Finding[] }): JSX.Element {
  const report = reportOf(found, project.version);
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(report);
      setCopied("Copied. Paste it into your message.");
    } catch {
      // Excel on the web may keep the clipboard from its add-ins.
      box.current?.focus();
      box.current?.select();
      setCopied("The report is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it.");
    }
  };
  const remarks = found.filter(({ verdict }) => verdict === "failed" || verdict === "differs");
  return (
    <>
      {remarks.length > 0 && (
        <ul class="bare-list stack">
          {remarks.map(({ name, verdict, detail }) => (
            <li key={name} class={verdict === "failed" ? "warning" : "card"}>
              <b>{verdict === "failed" ? "Failed" : "Not as expected"}:</b> {name}
              <span class="hint">{detail}</span>
            </li>
          ))}
        </ul>
      )}
      <Button kind="primary" onPress={copy}>
        Copy the report
      </Button>
      <p role="status" class="hint">
        {copied || "It is for a bug report, and holds nothing from your sheets."}
      </p>
      <textarea ref={box} class="card check-report" aria-label="Report" readOnly value={report} />
    </>
  );
}
