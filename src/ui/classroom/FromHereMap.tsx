import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { heatColour } from "../../core/art/themes";
import { times } from "../../core/art/svg";
import { centre } from "../../core/art/track";
import { lastSquare, OFF_BOARD } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import type { RollsLeft } from "../../core/odds/from-here";
import { figure } from "../../core/odds/words";
import { Projectable } from "../controls/charts/Projectable";
import { Select } from "../controls/parts";
import { BoardPlot } from "./cards";
import { FigureTable } from "../controls/charts/FigureTable";

type Mapped = "mean" | "fewest";

interface MapProps {
  readonly setup: Setup;
  readonly figures: readonly RollsLeft[];
  readonly mapped: Mapped;
}

const NAMES = { mean: "Mean rolls to go", fewest: "Fewest rolls to go" } as const;
/** On a wider board, figures would be too small to read. */
const MOST_COLUMNS_WRITTEN = 12;
const SHADES = 32;

/** The rolls that are left from every square. */
export function FromHereMap({ setup, figures }: Omit<MapProps, "mapped">): JSX.Element {
  const [mapped, setMapped] = useState<Mapped>("mean");
  const cell = (rolls: number | null, decimals: number): string =>
    rolls === null ? "none" : figure(rolls, decimals);
  return (
    <section class="card stack">
      <h2>From here</h2>
      <Select<Mapped>
        label="On each square"
        value={mapped}
        options={[
          ["mean", NAMES.mean],
          ["fewest", NAMES.fewest],
        ]}
        onChange={setMapped}
      />
      <RollsMap setup={setup} figures={figures} mapped={mapped} />
      <FigureTable
        title="Every square as a table"
        head={["Square", "Mean", "Fewest"]}
        rows={figures.map(({ square, mean, fewest }) => [
          square === OFF_BOARD ? "Start" : String(square),
          cell(mean, 2),
          cell(fewest, 0),
        ])}
      />
    </section>
  );
}

function RollsMap({ setup, figures, mapped }: MapProps): JSX.Element {
  const { board } = setup;
  const onBoard = figures.filter(({ square }) => square !== OFF_BOARD);
  const heat = new Array<number>(lastSquare(board) + 1).fill(0);
  for (const each of onBoard) heat[each.square] = Math.min(each[mapped] ?? 0, Number.MAX_VALUE);
  const picture = useMemo(() => boardPicture(setup, { heat }), [setup, figures, mapped]);
  const most = Math.max(...heat);
  const mostWords = figure(most, mapped === "mean" ? 1 : 0);
  const isWritten = board.columns <= MOST_COLUMNS_WRITTEN;
  const hasGaps = onBoard.some((each) => each[mapped] === null);

  return (
    <Projectable title="From here to the finish">
      <BoardPlot
        picture={picture}
        label={`${NAMES[mapped]}, as a map of the board.${most > 0 ? ` The most is ${mostWords}, from square ${heat.indexOf(most)}.` : ""}`}
      >
        {onBoard.map(({ square, [mapped]: rolls }) => {
          const { x, y } = centre(square, board);
          return (
            (isWritten || rolls === null) && (
              <g key={square} class="map-figure" transform={`translate(${x} ${y})`}>
                <rect x={-40} y={-4} width={80} height={48} rx={12} />
                <text y={35}>{rolls === null ? "–" : brief(rolls)}</text>
              </g>
            )
          );
        })}
      </BoardPlot>
      <p class="heat-scale hint">
        0
        <svg viewBox={`0 0 ${SHADES} 1`} preserveAspectRatio="none" aria-hidden="true">
          {times(SHADES, (shade) => (
            <rect
              x={shade}
              width={SHADES - shade}
              height={1}
              fill={heatColour(shade / (SHADES - 1))}
            />
          ))}
        </svg>
        {mostWords}
      </p>
      <p class="hint">
        {NAMES[mapped]}, for a piece that begins its turn there.
        {hasGaps && ` A dash: it ${mapped === "mean" ? "may never" : "cannot"} finish.`}
      </p>
    </Projectable>
  );
}

/** In three or four characters: "6.3", "39", "1.2K". */
function brief(rolls: number): string {
  if (rolls >= 1e15) return "…";
  const maximumSignificantDigits = rolls >= 99.5 && rolls < 1000 ? 3 : 2;
  return rolls.toLocaleString("en", { notation: "compact", maximumSignificantDigits });
}
