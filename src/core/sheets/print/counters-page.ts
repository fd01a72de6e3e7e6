import { times } from "../../art/svg";
import { textBlock } from "../plan";
import { listWords, say } from "../../text/say";
import { PIECES } from "../../game/players";
import { countersPicture, spinnerPicture } from "./cut-outs";
import { inked, type PrintJob } from "./job";
import { planArea, roomOn, roundUp, type PrintPicture, type PrintPlan } from "./plan";
import { measureText } from "./text-height";

/** A smaller counter cannot be picked up, whatever the squares are. */
const COUNTER_LIMITS = { min: 27, max: 63 };
/** One for each copy of the board. */
const SETS = 4;
const SPINNER = 330;
const TEXT_SIZE = 13;
const GAP = 6;

/** Counters that fit squares of this size, and a spinner to stand in for the die. */
export function countersPage(job: PrintJob, square: number): PrintPlan {
  const { width } = roomOn(job.paper, "Portrait");
  const { rules } = job.setup;
  const side = Math.min(COUNTER_LIMITS.max, Math.max(COUNTER_LIMITS.min, square * 0.9));
  const [cutWords, spinWords] = [say("cutCounters"), say("useSpinner", { dice: rules.dice })];
  const heightOf = (text: string): number =>
    roundUp(measureText(text, width - 2 * GAP)(TEXT_SIZE) + GAP);
  const above = heightOf(cutWords);
  const setsHeight = roundUp(SETS * (side + GAP) + GAP);

  const picture = inked(job, countersPicture(job.photos));
  const across = side * picture.width;
  const sets = times(SETS, (set): PrintPicture => ({
    name: `Counters ${set + 1}`,
    alt: listWords(PIECES.map((piece) => say(piece))),
    picture,
    left: Math.max(0, (width - across) / 2),
    top: above + set * (side + GAP),
    width: across,
    height: side,
  }));
  const spinner: PrintPicture = {
    name: "Spinner",
    alt: say("spinnerAlt", { faces: rules.dieFaces }),
    picture: inked(job, spinnerPicture(rules)),
    left: (width - SPINNER) / 2,
    top: above + setsHeight + heightOf(spinWords),
    width: SPINNER,
    height: SPINNER,
  };
  return {
    name: "Print counters",
    paper: job.paper,
    orientation: "Portrait",
    isOnePage: true,
    // A lone column that comes out too wide would not be shrunk to the page.
    widths: [GAP, width - 2 * GAP, GAP],
    heights: [above, setsHeight, heightOf(spinWords), SPINNER + GAP],
    blocks: [
      textBlock("counters", { row: 0, column: 1 }, {}, [cutWords]),
      textBlock("spinner", { row: 2, column: 1 }, {}, [spinWords]),
    ],
    looks: [[planArea(0, 1, 4, 1), { size: TEXT_SIZE, wrap: true, align: "Center" }]],
    lines: [],
    pictures: [...sets, spinner],
  };
}
