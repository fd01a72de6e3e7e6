import { clamp } from "es-toolkit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isBoardShaped, seenThrough, type Corners } from "../../core/art/perspective";
import type { Photo } from "../../core/art/photo";
import { times } from "../../core/art/svg";
import type { Size } from "../../core/game/board";
import type { Point } from "../../core/game/squares";
import { arrowOf } from "../controls/keys";

interface CornerPickerProps {
  readonly photo: Photo;
  readonly size: Size;
  readonly corners: Corners;
  readonly onChange: (corners: Corners) => void;
}

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
/** Of a side, for an arrow key. Shift makes it ten times as far. */
const KEY_STEP = 0.002;

/** A photo under the lines of the squares, which follow its four corners. */
export function CornerPicker({ photo, size, corners, onChange }: CornerPickerProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  /** From the pointer to the corner, so that a finger need not cover it. */
  const grip = useRef<Point | null>(null);
  const put = (at: number, { x, y }: Point): void =>
    onChange(
      corners.map((old, index) =>
        index === at ? { x: clamp(x, 0, 1), y: clamp(y, 0, 1) } : old,
      ) as unknown as Corners,
    );
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const {
      left = 0,
      top = 0,
      width = 1,
      height = 1,
    } = frame.current?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  };

  const isShaped = isBoardShaped(corners);
  const seen = seenThrough(corners);
  const line = (...points: readonly Point[]): string =>
    `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  const lines = isShaped
    ? [
        ...times(size.columns + 1, (at) =>
          line(seen(at / size.columns, 0), seen(at / size.columns, 1)),
        ),
        ...times(size.rows + 1, (at) => line(seen(0, at / size.rows), seen(1, at / size.rows))),
      ].join("")
    : `${line(...corners)}z`;

  return (
    <>
      <div ref={frame} class="corner-picker" style={{ "--shape": photo.width / photo.height }}>
        <img class="art" src={photo.dataUrl} alt="Your picture" draggable={false} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={lines} stroke="#000" stroke-width="3" />
          <path d={lines} stroke="#fff" stroke-width="1" />
        </svg>
        {corners.map((corner, at) => (
          <button
            type="button"
            style={{ left: `${100 * corner.x}%`, top: `${100 * corner.y}%` }}
            aria-label={`${NAMES[at]} corner${at === 3 ? ", at square 1" : ""}`}
            aria-describedby="corner-hint"
            onPointerDown={(event) => {
              const { x, y } = pointOf(event);
              grip.current = { x: corner.x - x, y: corner.y - y };
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={(event) => {
              const { x, y } = pointOf(event);
              if (grip.current) put(at, { x: x + grip.current.x, y: y + grip.current.y });
            }}
            onLostPointerCapture={() => (grip.current = null)}
            onKeyDown={(event) => {
              const [way, far] = [arrowOf(event), KEY_STEP * (event.shiftKey ? 10 : 1)];
              if (!way) return;
              event.preventDefault();
              put(at, { x: corner.x + way.x * far, y: corner.y + way.y * far });
            }}
          >
            {at === 3 && "1"}
          </button>
        ))}
      </div>
      <p id="corner-hint" class={isShaped ? "hint" : "error"} role="status">
        {isShaped
          ? `Drag the four corners to those of the ${size.columns} × ${size.rows} squares, with 1 at square 1. Arrow keys move them too.`
          : "These corners make no board. Uncross them."}
      </p>
    </>
  );
}
