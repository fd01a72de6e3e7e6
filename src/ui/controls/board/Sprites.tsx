import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { svgUrl, type Picture } from "../../../core/art/picture";
import type { Point } from "../../../core/game/squares";
import { isPicture } from "../../../core/scene/sprite";
import "./board.css";
import type { Framed, PageSprite } from "./framing";
import type { ReadonlySignal } from "@preact/signals";
import { squareAt } from "../../../core/game/squares";
import { framedBoard, type PageScene } from "./framing";

interface SpritesProps extends Framed {
  readonly class: string;
  /** Given the place of a click or a tap, in the scene's squares. */
  readonly onPoint?: (point: Point) => void;
}

const urls = new WeakMap<Picture, string>();

function urlOf(picture: Picture): string {
  const url = urls.get(picture) ?? svgUrl(picture);
  urls.set(picture, url);
  return url;
}

/** Fits a frame of a scene into the box that CSS gives it. Only transforms change as things move. */
export function Sprites({ frame, sprites, onPoint, ...props }: SpritesProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = (): void => setRoom({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);

  const unit = Math.min(room.width / frame.width, room.height / frame.height);
  const origin = {
    x: (room.width - frame.width * unit) / 2 - frame.x * unit,
    y: (room.height - frame.height * unit) / 2 - frame.y * unit,
  };
  const click = ({ clientX, clientY }: MouseEvent): void => {
    const { x, y } = element.current?.getBoundingClientRect() ?? origin;
    onPoint?.({ x: (clientX - x - origin.x) / unit, y: (clientY - y - origin.y) / unit });
  };
  return (
    <div
      ref={element}
      class={`sprites ${props.class}`}
      style={{ "--shape": frame.width / frame.height }}
      data-pressable={onPoint ? "" : undefined}
      onClick={onPoint && click}
    >
      {sprites.map((sprite) => drawSprite(sprite, origin, unit))}
    </div>
  );
}

/** A picture is laid out once, at its largest, so that the browser paints it once. */
function drawSprite(sprite: PageSprite, origin: Point, unit: number): JSX.Element | null {
  const { name, look, words, box, turned = 0 } = sprite;
  if (!look || !isPicture(look)) return null;
  const width = (sprite.span ?? look.width) * unit;
  const height = (width * look.height) / look.width;
  const transform =
    box &&
    `translate(${origin.x + (box.x + box.width / 2) * unit - width / 2}px, ` +
      `${origin.y + (box.y + box.height / 2) * unit - height / 2}px) rotate(${turned}deg) ` +
      `scale(${(box.width * unit) / width || 0}, ${(box.height * unit) / height || 0})`;
  return (
    <img
      key={name}
      data-shape={name}
      src={urlOf(look)}
      alt={words}
      hidden={!box}
      draggable={false}
      style={{ width: `${width}px`, height: `${height}px`, transform }}
    />
  );
}

/** A signal, so that a frame draws these components again, and not the screen around them. */
export interface SceneProps {
  readonly scene: ReadonlySignal<PageScene | null>;
}

export interface SceneBoardProps extends SceneProps {
  /** For a click or a tap on a square. Keys need a way of their own. */
  readonly onSquare?: (square: number) => void;
}

/** The board and its pieces, as large as its box allows. */
export function SceneBoard({ scene: live, onSquare }: SceneBoardProps): JSX.Element | null {
  const scene = live.value;
  if (!scene) return null;
  const press = (point: Point): void => {
    const square = squareAt(point, scene.cells);
    if (square) onSquare?.(square);
  };
  return <Sprites class="scene-board" {...framedBoard(scene)} onPoint={onSquare && press} />;
}
