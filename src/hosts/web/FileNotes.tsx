import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Note } from "../../core/table/problem";
import { say } from "../../core/text/say";
import { English } from "../../ui/controls/parts";
import "../../ui/controls/problems.css";
import type { FileReport } from "./choose-file";

const MOST_SHOWN = 30;

/** What is wrong in a file, or was passed over, by cell. */
export function FileNotes({ name, problems, notes }: FileReport): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.scrollIntoView({ block: "start" }), [problems]);
  const isRefused = problems.length > 0;
  const told: readonly Note[] = isRefused ? problems : notes;
  return (
    <section ref={section} class={isRefused ? "problems" : "problems mild"} aria-label={name}>
      <p class="problems-title" role="alert">
        {isRefused
          ? say("fileRefused", { name, count: problems.length })
          : say("fileOpen", { name })}
      </p>
      <English>
        <ul class="bare-list">
          {told.slice(0, MOST_SHOWN).map(({ cells: [cell], message }) => (
            <li class="problem">
              {cell && <span class="problem-cell">{cell}</span>} <span>{message}</span>
            </li>
          ))}
        </ul>
        {told.length > MOST_SHOWN && <p>And {told.length - MOST_SHOWN} more.</p>}
      </English>
    </section>
  );
}
