import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { boardPicture, BORDER } from "../../core/art/board";
import { drawLooseJump } from "../../core/art/jumps";
import type { BoardPhoto } from "../../core/art/photo";
import { UNIT } from "../../core/art/picture";
import { times } from "../../core/art/svg";
import { lastSquare, listJumps } from "../../core/game/board";
import { questionSquares } from "../../core/game/rules";
import type { Setup } from "../../core/game/setup";
import { distance, getrowcol, squareAt, squareCentre, type Point } from "../../core/game/squares";
import { tellJump } from "../../core/game/telling";
import { language, listWords, say } from "../../core/text/say";
import { arrowOf } from "../controls/keys";
import { Art } from "../controls/parts";
import { type Editor } from "./editor";

interface BoardProps {
  readonly editor: Editor;
  readonly setup: Setup;
}

interface EditorBoardProps extends BoardProps {
  readonly photo: BoardPhoto | null;
  readonly traps: readonly number[];
  readonly isLarge: boolean;
}

/** In squares. A shorter jump has no room for a head. */
const SHORTEST_DRAWN = 0.5;

/** The picture, what is in hand over it, and a button for each square over that. */
export function EditorBoard({
  editor,
  setup,
  photo,
  traps,
  isLarge,
}: EditorBoardProps): JSX.Element {
  const { columns, rows } = setup.board;
  const lifted = editor.hand.value?.old?.[0];
  const pointer = useSignal<Point | null>(null);
  const art = useMemo(() => {
    const traced = photo && { ...photo, drawJumps: true };
    return <Art picture={boardPicture(setup, { photo: traced, lifted })} alt="" />;
  }, [setup, photo, lifted, language.value]);
  const squares = useMemo(
    () => <Squares editor={editor} setup={setup} pointer={pointer} />,
    [setup],
  );
  return (
    <div class={isLarge ? "editor-window large" : "editor-window"} dir="ltr">
      <div
        class="editor-board"
        style={{ "--columns": columns, "--rows": rows, "--border": BORDER }}
      >
        {art}
        <InHand editor={editor} setup={setup} pointer={pointer} traps={traps} />
        {squares}
      </div>
    </div>
  );
}

interface PointedProps extends BoardProps {
  /** Where a drag has got to. */
  readonly pointer: Signal<Point | null>;
}

function InHand({
  editor,
  setup,
  pointer,
  traps,
}: PointedProps & { traps: readonly number[] }): JSX.Element {
  const { board, theme } = setup;
  const [hand, trial, selected] = [editor.hand.value, editor.trial.value, editor.selected.value];
  const jump = trial?.jump ?? hand?.old;
  const ends = jump?.map(
    (square) =>
      (trial && square === editor.over.value && square !== hand?.fixed && pointer.value) ||
      squareCentre(square, board),
  ) as [Point, Point] | undefined;
  const isDrawn = jump && ends && distance(...ends) >= SHORTEST_DRAWN;
  const outlines = (squares: readonly number[]): string =>
    squares
      .map((square) => squareCentre(square, board))
      .map(({ x, y }) => `M${x * UNIT - 45} ${y * UNIT - 45}h90v90h-90z`)
      .join("");
  const lit = jump ?? selected ?? (hand ? [hand.fixed] : []);
  return (
    <svg
      class="in-hand"
      viewBox={`0 0 ${board.columns * UNIT} ${board.rows * UNIT}`}
      aria-hidden="true"
    >
      <path class="traps" d={outlines(traps.filter((square) => square > 0))} />
      <g
        opacity={trial?.fault ? 0.4 : 1}
        dangerouslySetInnerHTML={{ __html: isDrawn ? drawLooseJump(board, theme, jump, ends) : "" }}
      />
      <path class="lit-rim" d={outlines(lit)} />
      <path class={trial?.fault ? "lit refused" : "lit"} d={outlines(lit)} />
    </svg>
  );
}

function Squares({ editor, setup, pointer }: PointedProps): JSX.Element {
  const { board } = setup;
  const grid = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: number; hasLeft: boolean } | null>(null);
  const [stop, setStop] = useState(1);
  const buttonOf = (square: number | null): HTMLElement | null | undefined =>
    grid.current?.querySelector(`[data-square="${square}"]`);
  const squareOf = ({ target }: Event): number => Number((target as HTMLElement).dataset.square);
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * board.columns,
      y: ((clientY - top) / height) * board.rows,
    };
  };

  const begin = (event: PointerEvent): void => {
    const isDrag = event.isPrimary && event.button === 0 && editor.tool.value === "jump";
    drag.current = isDrag && squareOf(event) ? { from: squareOf(event), hasLeft: false } : null;
    // Safari gives a button no focus, and Esc would then leave the screen.
    if (drag.current) buttonOf(drag.current.from)?.focus({ preventScroll: true });
  };
  const move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const point = pointOf(event);
    const [square, dragged] = [squareAt(point, board), event.buttons > 0 ? drag.current : null];
    if (dragged && !dragged.hasLeft && square !== dragged.from) {
      dragged.hasLeft = true;
      grid.current?.setPointerCapture(event.pointerId);
      const { from } = dragged;
      editor.take(editor.jumpAt(from, editor.selected.value) ?? { fixed: from, end: "to" });
    }
    if (!editor.hand.value) return;
    pointer.value = dragged?.hasLeft ? point : null;
    if (dragged && square !== editor.over.value)
      buttonOf(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    editor.over.value = square;
  };
  const end = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const isDropped = event.type === "pointerup";
    if (drag.current?.hasLeft) editor.drop(isDropped ? squareAt(pointOf(event), board) : null);
    drag.current = pointer.value = null;
  };
  const step = (event: KeyboardEvent): void => {
    const by = arrowOf(event);
    if (!by) return;
    event.preventDefault();
    const { x, y } = squareCentre(squareOf(event), board);
    buttonOf(squareAt({ x: x + by.x, y: y + by.y }, board))?.focus();
  };
  const follow = (event: FocusEvent): void => {
    setStop(squareOf(event));
    if (editor.hand.value) editor.over.value = squareOf(event);
  };

  const names = useMemo(() => namesOf(setup), [setup, language.value]);
  const ends = new Set([...board.jumps].flat());
  return (
    <div
      ref={grid}
      class="squares"
      role="group"
      aria-label={say("editorSquares")}
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
      onPointerLeave={() => (editor.over.value = null)}
      onKeyDown={step}
      onFocusIn={follow}
      onClick={(event) => squareOf(event) && editor.press(squareOf(event))}
    >
      {names.map((name, index) => {
        const square = index + 1;
        const { row, column } = getrowcol(square, board, 0);
        return (
          <button
            key={square}
            type="button"
            class={ends.has(square) ? "end" : undefined}
            style={{ gridArea: `${row} / ${column}` }}
            data-square={square}
            aria-label={name}
            tabIndex={square === Math.min(stop, names.length) ? 0 : -1}
          />
        );
      })}
    </div>
  );
}

/** What a screen reader says of each square. */
function namesOf(setup: Setup): string[] {
  const { board, rules } = setup;
  const on = times(lastSquare(board) + 1, (): string[] => []);
  for (const jump of listJumps(board)) for (const end of jump) on[end]?.push(tellJump(setup, jump));
  const marked = { miss: rules.miss, bonus: rules.bonus, ask: questionSquares(rules) };
  for (const [tool, squares] of Object.entries(marked))
    for (const square of squares) on[square]?.push(say("editorTool", { tool }));
  return on
    .slice(1)
    .map((things, index) =>
      `${say("cardSquare", { square: index + 1 })} ${listWords(things)}`.replace(/\s?:\s$/, ""),
    );
}
