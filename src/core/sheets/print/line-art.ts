import type { Picture } from "../../art/picture";
import { WHITE } from "../../art/svg";

const BLACK = "#000";
/** A fill below this lightness is ink, such as an eye. */
const INK = 0.16;
/** A line above it is a highlight, or the inside of a darker line. */
const PALE = 0.4;
/** A group that is fainter is a shadow. */
const FAINT = 0.3;
/** A white line that is thinner is a symbol on a sign, and not a rim round a piece. */
const RIM_WIDTH = 12;
const OUTLINE_WIDTH = "1.5";

const START_TAG = /<(g|text|tspan|path|rect|circle|ellipse|polygon|use)\b([^>]*?)(\/?)>/g;

/**
 * One of our pictures as a page of a colouring book: black lines on white, with no grey to smear in
 * a photocopier and no block of black to drink ink. A photo inside it is left to the printer.
 */
export function lineArt(picture: Picture): Picture {
  const svg = picture.svg.replace(START_TAG, (_, name: string, text: string, end: string) => {
    const pairs = [...text.matchAll(/([\w:-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    const old = Object.fromEntries(pairs) as Paint;
    const changed = Object.entries({ ...old, ...repaint(name, old) });
    return `<${name}${changed.map(([key, value]) => ` ${key}="${value}"`).join("")}${end}>`;
  });
  return { ...picture, svg };
}

type Paint = Partial<Record<string, string>>;

function repaint(name: string, paint: Paint): Paint {
  const { fill, stroke, opacity = "1" } = paint;
  const isLettering = name === "text" || name === "tspan" || name === "g";
  if (Number(opacity) < (isLettering ? FAINT : 1)) return { display: "none" };
  if (isLettering) return { ...(fill && { fill: BLACK }), ...(stroke && { stroke: WHITE }) };
  if (!fill) return {};
  if (fill === "none") {
    const isSymbol = stroke === WHITE && Number(paint["stroke-width"]) < RIM_WIDTH;
    return { stroke: isSymbol || lightness(stroke) < PALE ? BLACK : WHITE };
  }
  const isOutlined = lightness(stroke) < INK;
  return {
    fill: lightness(fill) < INK ? BLACK : WHITE,
    stroke: BLACK,
    ...(!isOutlined && { "stroke-width": OUTLINE_WIDTH }),
  };
}

/** From 0 for black to 1 for white, and for whatever is not a plain colour. */
function lightness(colour: string = ""): number {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  if (!/^#\w{6}$/.test(digits)) return 1;
  const part = (at: number): number => parseInt(digits.slice(at, at + 2), 16) / 255;
  return 0.3 * part(1) + 0.59 * part(3) + 0.11 * part(5);
}
