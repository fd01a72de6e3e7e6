// The mathematics in a question's text.

export interface MathsPart {
  readonly kind: "text" | "tex" | "sum";
  readonly text: string;
}

export type SumPart =
  | { readonly kind: "text" | "power"; readonly text: string }
  | { readonly kind: "fraction"; readonly above: string; readonly below: string };

const TEX = /\\\((.+?)\\\)/s;
/** A number, a gap to fill, or a letter that is no part of a word, with its brackets and signs. */
const TERM = String.raw`[(√£$€−-]*(?:\b\d*[a-zA-Z]{1,3}(?=\^)|\p{Nd}+(?:[.,]\p{Nd}+)*(?:[a-z]\b)?|\b[a-z]\b|[?□☐▢]|_+)[)%°²³]*`;
const SUM = new RegExp(
  String.raw`(${TERM}(?:(?: ?[-+−–×x*·÷:/=≠<>≤≥^] ?| (?=\d+/\d))${TERM})+(?: ?=(?= *$))?)`,
  "u",
);
const POWER = /\^(\([^()]+\)|[-−]?(?:\d+(?:\.\d+)?|[a-z]))/;
/** A date has two strokes, and is left as it is. */
const STROKED = /((?:[\d.,]*\d[a-z]?|[a-z?□])(?:\/(?:\d(?:[\d.,]*\d)?[a-z]?|[a-z?□]))+)/;

/** Anything that is neither TeX nor a sum is plain text. */
export function mathsParts(text: string): MathsPart[] {
  const parts = text
    .split(TEX)
    .flatMap((piece, at): MathsPart[] =>
      at % 2 === 1
        ? [{ kind: "tex", text: piece }]
        : piece
            .split(SUM)
            .map((each, place) => ({ kind: place % 2 === 1 ? "sum" : "text", text: each })),
    );
  return parts.filter((part) => part.text !== "");
}

export function sumParts(sum: string): SumPart[] {
  return sum.split(POWER).flatMap((piece, at, pieces): SumPart[] => {
    if (at % 2 === 1) return [{ kind: "power", text: bare(piece) }];
    return piece.split(STROKED).map((text, place, all) => {
      const [above = "", below, more] = text.split("/");
      // In 1/2^3 only the 2 is raised, which a stack would hide.
      const isRaised = at < pieces.length - 1 && place === all.length - 2 && all.at(-1) === "";
      const isFraction = place % 2 === 1 && below && !more && /\d/.test(text) && !isRaised;
      return isFraction ? { kind: "fraction", above, below } : { kind: "text", text };
    });
  });
}

/** For where there is only plain text: a shape, paper, a voice or a terminal. */
export function plainMaths(text: string): string {
  if (!/[\\^]/.test(text)) return text;
  const plain = ({ kind, text }: MathsPart): string =>
    kind === "tex" ? plainTex(text) : kind === "sum" ? withPowersRaised(text) : text;
  return mathsParts(text).map(plain).join("");
}

const SIGNS = new Map(
  Object.entries({
    ...{
      times: "×",
      div: "÷",
      cdot: "·",
      pm: "±",
      le: "≤",
      leq: "≤",
      ge: "≥",
      geq: "≥",
      ne: "≠",
      neq: "≠",
    },
    ...{
      approx: "≈",
      circ: "°",
      degree: "°",
      angle: "∠",
      infty: "∞",
      square: "□",
      Box: "□",
      ldots: "…",
      dots: "…",
    },
    ...{ to: "→", in: "∈", cup: "∪", cap: "∩", sum: "∑", int: "∫", left: "", right: "", quad: " " },
    ...{ alpha: "α", beta: "β", theta: "θ", lambda: "λ", mu: "μ", pi: "π", sigma: "σ", Delta: "Δ" },
  }),
);
const GROUP = String.raw` *(\{[^{}]*\}|\w)`;
const FRACTION = new RegExp(String.raw`(\d?)\\[dt]?frac${GROUP}${GROUP}`, "g");
const ROOT = new RegExp(String.raw`\\sqrt(?:\[(\w+)\])?${GROUP}`, "g");
const TEX_POWER = new RegExp(String.raw`\^${GROUP}`, "g");

/** A command that it does not know keeps its name, as sin should. */
function plainTex(tex: string): string {
  let text = tex
    .replace(/\\([a-zA-Z]+)/g, (whole, name: string) => SIGNS.get(name) ?? whole)
    .replace(/\^(°|\{°\})/g, "°");
  // From the innermost group outwards.
  for (let before = ""; before !== text;) {
    before = text;
    text = text
      .replace(/\\(?:text|math)\w* *\{([^{}]*)\}/g, "$1")
      .replace(TEX_POWER, (_, power: string) => raised(power.replace(/[{}]/g, "")))
      .replace(
        ROOT,
        (_, root: string | undefined, under: string) => `${raised(root ?? "")}√${held(under)}`,
      )
      .replace(
        FRACTION,
        (_, whole: string, above: string, below: string) =>
          `${whole && `${whole} `}${held(above)}/${held(below)}`,
      );
  }
  return text
    .replace(/\\[,;:! ]/g, " ")
    .replace(/\\(.)|[{}]/g, "$1")
    .replace(/ +/g, " ")
    .trim();
}

/** In brackets, unless it is one thing. */
function held(group: string): string {
  const text = group.replace(/[{}]/g, "").trim();
  return /^(√?[\d.]+|√?[^\d\s])[²³]?$/.test(text) ? text : `(${text})`;
}

function bare(power: string): string {
  return power.replace(/^\((.*)\)$/, "$1");
}

function withPowersRaised(sum: string): string {
  return sum.replace(new RegExp(POWER, "g"), (_, power: string) => raised(bare(power)));
}

const LEVEL = "0123456789+-−()abkmnxy";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵃᵇᵏᵐⁿˣʸ";

function raised(power: string): string {
  const letters = [...power.replaceAll(" ", "")].map((letter) => RAISED[LEVEL.indexOf(letter)]);
  return letters.includes(undefined) ? `^(${power})` : letters.join("");
}
