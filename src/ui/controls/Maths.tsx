import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mathsParts, plainMaths, sumParts, type SumPart } from "../../core/quiz/maths";
import "./maths.css";

/** A longer sum would be too small to read on one line. */
const LONGEST_UNBROKEN = 36;

/** A question's or an answer's text, with its mathematics set out. All else stays text. */
export function Maths({ text }: { readonly text: string }): JSX.Element {
  return (
    <>
      {mathsParts(text).map(({ kind, text }) => {
        if (kind !== "sum") return kind === "tex" ? <Tex key={text} tex={text} /> : text;
        const isUnbroken = text.length <= LONGEST_UNBROKEN;
        return (
          <span class={isUnbroken ? "sum" : undefined} style={{ "--letters": text.length }}>
            {sumParts(text).map(drawPart)}
          </span>
        );
      })}
    </>
  );
}

/** The typed signs stay, unseen, for a screen reader and for copying. */
function drawPart(part: SumPart): JSX.Element | string {
  if (part.kind === "fraction") {
    return (
      <span class="fraction">
        <span>{part.above}</span>
        <span class="stroke">/</span>
        <span>{part.below}</span>
      </span>
    );
  }
  if (part.kind === "text") return part.text;
  return (
    <sup>
      <span class="stroke">^</span>
      {part.text}
    </sup>
  );
}

/** It is plain Unicode until the library has come, and stays so if that cannot set it. */
function Tex({ tex }: { readonly tex: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!("MathMLElement" in window)) return;
    import("./tex")
      .then(({ drawTex }) => box.current?.replaceChildren(drawTex(tex)))
      .catch(() => undefined);
  }, []);
  const plain = plainMaths(`\\(${tex}\\)`);
  return (
    <span
      ref={box}
      class="tex"
      dir="ltr"
      role="math"
      aria-label={plain}
      style={{ "--letters": plain.length }}
    >
      {plain}
    </span>
  );
}
