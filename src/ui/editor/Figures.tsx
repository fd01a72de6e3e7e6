import type { JSX } from "preact";
import { ENDLESS_ROLLS } from "../../core/odds/solved";
import type { Bin } from "../../core/sheets/bins";
import type { Glance } from "../../core/sheets/figures";
import { language, say } from "../../core/text/say";

interface FiguresProps {
  /** Null while they are being worked out. */
  readonly now: Glance | null;
  readonly before: Glance | null;
  readonly isHidden: boolean;
}

/** To one decimal, in the board's digits. */
function shown(rolls: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const options = { minimumFractionDigits: 1, maximumFractionDigits: 1, numberingSystem: "latn" };
  return rolls.toLocaleString(language.value.locale, { ...options, signDisplay }).replace("-", "−");
}

/** How long a game on the board lasts. It keeps its height, so that the board never moves under a finger. */
export function Figures({ now, before, isHidden }: FiguresProps): JSX.Element {
  const { mean, shortest, bars = [] } = now ?? {};
  if (now?.traps.length) return <p class="figures warning">{say("trapMarked")}</p>;
  if (isHidden) return <p class="figures card hint">{say("figuresHidden")}</p>;
  if (!mean) return <p class="figures card hint">{say("workingItOut")}</p>;
  if (!(mean <= ENDLESS_ROLLS)) return <p class="figures warning">{say("mayNeverEnd")}</p>;
  const change = before?.mean && before.mean <= ENDLESS_ROLLS ? mean - before.mean : null;
  return (
    <div class="figures card">
      <p>
        <b class="mean">{shown(mean)}</b>{" "}
        {change !== null && (
          <bdi dir="ltr" class={change < 0 ? "change shorter" : "change longer"}>
            {shown(change, "exceptZero")}
          </bdi>
        )}
        <span class="hint">{say("rollsOnAverage")}</span>
        <span class="hint shortest">{say("shortestGame", { rolls: shortest ?? 0 })}</span>
      </p>
      <Bars bars={bars} />
    </div>
  );
}

function Bars({ bars }: { readonly bars: readonly Bin[] }): JSX.Element {
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const peak = bars.find(({ chance }) => chance === tallest);
  const outline = bars.map(({ chance }, at) => `M${at} 1v${-chance / tallest}h.85V1z`).join("");
  return (
    <figure dir="ltr">
      <svg
        viewBox={`0 0 ${bars.length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={say("lengthsAlt", { rolls: peak?.label ?? "" })}
      >
        <path d={outline} />
      </svg>
      <figcaption>
        <span>1</span>
        <span>{bars.at(-1)?.label}</span>
      </figcaption>
    </figure>
  );
}
