import type { JSX } from "preact";
import { diceRemark } from "../../core/sheets/run";
import type { DiceCounts, Frequency } from "../../core/odds/dice-playout";
import { sum } from "../../core/game/dice";
import type { Rules } from "../../core/game/rules";
import { figure, percent } from "../../core/odds/words";
import { plural } from "../../core/text/english";
import { Projectable } from "../controls/charts/Projectable";
import { roundAxis } from "../controls/charts/axis";
import { FigureTable } from "../controls/charts/FigureTable";
import { Plot, PLOT } from "../controls/charts/Plot";

interface FrequencyProps {
  readonly name: "Face" | "Total";
  readonly frequencies: readonly Frequency[];
  readonly note?: string;
}

const MOST_LABELS = 12;

/** What the dice showed in a run's games, against their exact chances. */
export function DiceCharts({
  dice,
  rules,
  games,
}: {
  dice: DiceCounts;
  rules: Rules;
  games: number;
}): JSX.Element {
  const note =
    `${rules.dice === 2 ? "Both dice of a roll are counted." : ""} ${diceRemark(games)}`.trim();
  return (
    <>
      <Frequencies name="Face" frequencies={dice.faces} note={note} />
      {dice.totals && (
        <Frequencies name="Total" frequencies={dice.totals} note={diceRemark(games)} />
      )}
    </>
  );
}

function Frequencies({ name, frequencies, note }: FrequencyProps): JSX.Element {
  const all = sum(frequencies.map(({ count }) => count));
  const title = `How often each ${name.toLowerCase()} came up`;
  // The chances set the axis, so that it holds still while the bars settle.
  const highest = Math.max(
    ...frequencies.map(({ count, chance }) => Math.max(count / all, 1.15 * chance)),
  );
  const up = roundAxis(0, 100 * Math.min(1, highest));
  const y = (share: number): number => PLOT.height * (1 - up.along(100 * share));
  const pitch = PLOT.width / frequencies.length;
  const every = Math.ceil(frequencies.length / MOST_LABELS);
  const gap = ({ count, chance }: Frequency): number => Math.abs(count / all - chance);
  const furthest = frequencies.reduce((one, other) => (gap(other) > gap(one) ? other : one));

  return (
    <section class="card stack">
      <h2>{title}</h2>
      <Projectable title={title}>
        <Plot
          label={`Bar chart of ${plural(all, name.toLowerCase())}. Furthest from its chance is ${furthest.value}, with ${percent(furthest.count / all)} against ${percent(furthest.chance)}.`}
          xTitle={name}
          xTicks={frequencies.flatMap(({ value }, index) =>
            index % every === 0 ? [[(index + 0.5) / frequencies.length, `${value}`] as const] : [],
          )}
          yTicks={up.ticks.map(([at, text]) => [at, `${text}%`])}
        >
          {frequencies.map(({ count, chance }, index) => (
            <g transform={`translate(${index * pitch} 0)`}>
              <rect
                class="plot-bar"
                x={0.2 * pitch}
                y={y(count / all)}
                width={0.6 * pitch}
                height={PLOT.height - y(count / all)}
              />
              <line
                class="plot-curve"
                x1={0.05 * pitch}
                x2={0.95 * pitch}
                y1={y(chance)}
                y2={y(chance)}
              />
            </g>
          ))}
        </Plot>
        <p class="plot-key hint">
          <span>Share of {figure(all, 0)} thrown</span>
          <span class="exact">Exact chance</span>
        </p>
        {note && <p class="hint">{note}</p>}
      </Projectable>
      <FigureTable
        title={`The ${name.toLowerCase()}s as a table`}
        head={[name, "Thrown", "Expected"]}
        rows={frequencies.map(({ value, count, chance }) => [
          `${value}`,
          figure(count, 0),
          figure(chance * all),
        ])}
      />
    </section>
  );
}
