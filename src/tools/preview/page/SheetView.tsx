import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Area } from "../../../files/xlsx/area";
import {
  areaAddress,
  areaAt,
  around,
  cellCount,
  parseArea,
  WHOLE_SHEET,
} from "../../../files/xlsx/area";
import { usedArea } from "../../../files/xlsx/cells";
import type { Direction } from "../../../files/xlsx/lines";
import { POINTS_PER_PIXEL } from "../../../files/xlsx/lines";
import { ColumnHeadings, Rows } from "./Cells";
import type { PageState, StateProps } from "./page-state";
import { pixels } from "./page-state";
import { Drawings } from "./Drawings";
import { Editor } from "./Editor";

/** The first lines are always in the page, and those further on only while they are in view. */
const ALWAYS_DRAWN = 60;
const SCROLL_STEP = 200;

interface Reach {
  readonly drawn: number[];
  /** The length of the sheet, in pixels. */
  readonly length: number;
}

function reach(state: PageState, direction: Direction, lastUsed: number, scrolled: number): Reach {
  const lines = state.lines(direction);
  const at = (offset: number): number => Math.floor(lines.place(offset * POINTS_PER_PIXEL));
  const inView = direction === "rows" ? innerHeight : innerWidth;
  const drawings = [...state.sheet.shapes, ...state.sheet.charts].map((box) =>
    pixels(direction === "rows" ? box.top + box.height : box.left + box.width),
  );
  const lastInView = at(scrolled + inView + 2 * SCROLL_STEP);
  const lastSized = Math.min(state.sheet[direction].at(-1)?.last ?? 0, ALWAYS_DRAWN);
  const count = Math.max(lastUsed, lastSized, lastInView, at(Math.max(0, ...drawings))) + 10;
  const run = (from: number, to: number): number[] =>
    Array.from({ length: to - from }, (_, index) => from + index);
  const drawn = new Set([
    ...run(0, Math.min(count, ALWAYS_DRAWN)),
    ...run(at(scrolled), lastInView),
  ]);
  return {
    drawn: [...drawn].filter((index) => lines.size(index) > 0),
    length: pixels(lines.start(count)),
  };
}

function areaUnder({ target }: Event): Area | null {
  const { cell, lines } =
    (target as Element).closest<HTMLElement>("[data-cell],[data-lines]")?.dataset ?? {};
  return parseArea(cell ?? lines ?? "");
}

export function SheetView({ state }: StateProps): JSX.Element {
  const revision = state.gridRevision.value;
  const { sheet } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const dragStart = useRef<Area | null>(null);
  const hasMoved = useRef(false);
  const pressedAt = useRef({ x: 0, y: 0 });
  const [down, across] = [useSignal(0), useSignal(0)];
  const used = useMemo(() => usedArea(sheet, WHOLE_SHEET, true) ?? areaAt(0, 0), [revision]);
  const rows = reach(state, "rows", used.bottom, down.value);
  const columns = reach(state, "columns", used.right, across.value);
  const isFrozen = (row: number): boolean => row < sheet.frozen.rows;
  const frozenHeight = pixels(state.lines("rows").start(sheet.frozen.rows));

  // Before the editor's own effect, which then scrolls to the active cell.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [sheet.id]);

  function press(event: MouseEvent): void {
    const area = areaUnder(event);
    if (!area || event.button !== 0) return;
    event.preventDefault();
    state.focus();
    pressedAt.current = { x: event.clientX, y: event.clientY };
    hasMoved.current = false;
    dragStart.current = event.shiftKey ? sheet.selection : area;
    state.select(around(dragStart.current, area));
  }

  function drag(event: MouseEvent): void {
    const area = areaUnder(event);
    if (event.buttons !== 1) dragStart.current = null;
    if (area && dragStart.current) state.select(around(dragStart.current, area));
  }

  function move({ clientX, clientY }: MouseEvent): void {
    hasMoved.current ||= clientX !== pressedAt.current.x || clientY !== pressedAt.current.y;
  }

  function click(event: MouseEvent): void {
    const area = areaUnder(event);
    if (!area || cellCount(area) > 1 || event.shiftKey) return;
    if (event.detail === 2) state.edit(state.entry);
    else if (!hasMoved.current) state.act((user, id) => user.endClick(id, areaAddress(area)));
  }

  function scroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    down.value = currentTarget.scrollTop - (currentTarget.scrollTop % SCROLL_STEP);
    across.value = currentTarget.scrollLeft - (currentTarget.scrollLeft % SCROLL_STEP);
  }

  const look = [sheet.showGridlines && "gridlines", sheet.showHeadings && "headings"];
  return (
    <div
      ref={scroller}
      class={["sheet", ...look].filter(Boolean).join(" ")}
      style={{ "--width": `${columns.length}px`, "--frozen": `${frozenHeight}px` }}
      onMouseDown={press}
      onMouseOver={drag}
      onMouseMove={move}
      onClick={click}
      onScroll={scroll}
    >
      <div class="pinned">
        {sheet.showHeadings && <ColumnHeadings state={state} columns={columns.drawn} />}
        <Rows state={state} rows={rows.drawn.filter(isFrozen)} columns={columns.drawn} />
      </div>
      <div class="canvas" style={{ height: `${rows.length}px` }}>
        <Rows
          state={state}
          rows={rows.drawn.filter((row) => !isFrozen(row))}
          columns={columns.drawn}
        />
        <div class="floating">
          <Editor state={state} />
          <Drawings state={state} />
        </div>
      </div>
    </div>
  );
}
