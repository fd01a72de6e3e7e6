import type { Point } from "../game/squares";
import { directionOf } from "../text/direction";

// No filters or masks anywhere: Safari draws them blurred and slowly on a canvas.

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export const WHITE = "#fff";

export function tag(name: string, attributes: Attributes, content: string = ""): string {
  let text = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    text += ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : value}"`;
  }
  return content ? `${text}>${content}</${name}>` : `${text}/>`;
}

export function group(attributes: Attributes, ...parts: readonly string[]): string {
  return tag("g", attributes, parts.join(""));
}

/** Moves a drawing's origin to a point, after turning and scaling it. */
export function place(at: Point, drawing: string, scale: number = 1, degrees: number = 0): string {
  const transform = `translate(${xy(at)})rotate(${Math.round(degrees)})scale(${scale.toFixed(2)})`;
  return group({ transform }, drawing);
}

export function edge(stroke: string, width: number): Attributes {
  return { stroke, "stroke-width": width };
}

export function shape(d: string, fill: string, more?: Attributes): string {
  return tag("path", { d, fill, ...more });
}

export function line(d: string, colour: string, width: number, more?: Attributes): string {
  return shape(d, "none", { ...edge(colour, width), ...more });
}

export function disc(cx: number, cy: number, r: number, fill: string, more?: Attributes): string {
  return tag("circle", { cx, cy, r, fill, ...more });
}

export function box(
  [x, y, width, height]: readonly [number, number, number, number],
  rx: number,
  fill: string,
  more?: Attributes,
): string {
  return tag("rect", { x, y, width, height, rx, fill, ...more });
}

/** Text that is centred on `x`, with its baseline on `y`. */
export function label(text: string, at: Point, size: number, more?: Attributes): string {
  const direction = directionOf(text) === "rtl" ? "rtl" : undefined;
  const lettering = { "font-size": size, "text-anchor": "middle", direction };
  return tag("text", { ...at, ...lettering, ...more }, escape(text));
}

/** Letters with a rim behind them, which can be read on anything. */
export function halo(fill: string, rim: string, width: number): Attributes {
  return { fill, ...edge(rim, width), "paint-order": "stroke" };
}

export function xy({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function polygon(points: readonly Point[]): string {
  return `${polyline(points)}z`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(xy).join(" ")}`;
}

/** A star about the origin, with a point straight up. */
export function star(points: number, outer: number, inner: number): string {
  const corners = times(points * 2, (index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return polygon(corners);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The item at `index`, counting round and round the list. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

/** A fixed stand-in for chance, in [0, 1), so that a picture always comes out the same. */
export function scatter(seed: number): number {
  const bits = Math.imul(seed + 1, 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Makes any text safe as content or as an attribute. What XML cannot hold becomes U+FFFD. */
export function escape(text: string): string {
  return text
    .replace(/[\t\n\r]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Turns a black drawing into a soft shadow, cast down and to the right. */
export function shadow(drawing: string, height: number): string {
  const transform = `translate(${xy({ x: 3 * height, y: 5 * height })})`;
  return group({ transform, opacity: 0.2 }, drawing);
}
