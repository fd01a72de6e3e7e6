import { isThrow, type Throw } from "../../core/game/dice";
import type { Move } from "../../core/game/move";
import type { Rules } from "../../core/game/rules";
import { listWords } from "../../core/text/english";
import { quote } from "../../core/table/problem";
import { BadInput } from "./terminal";

/** One item of --throws, such as `2+5:5y`. */
export interface GivenThrow {
  readonly faces: Throw;
  readonly pick: number | null;
  readonly right: boolean | null;
  /** Begins a message about it. */
  readonly named: string;
}

const PARTS = /^(.*?)(?::(.*?))?([yn])?$/is;

/** A round's answers, such as `yny`: one letter a seat. */
export interface GivenAnswers {
  readonly rightBySeat: readonly boolean[];
  readonly named: string;
}

export function parseThrows(list: string, rules: Rules): (GivenThrow | GivenAnswers)[] {
  const isInRounds = rules.ask === "round";
  // PowerShell hands 3,6,1 to a script as "3 6 1".
  const items = list
    .replace(/\s*([+:])\s*/g, "$1")
    .replace(/(?<=\d)\s+(?=[yn])/gi, isInRounds ? "," : "")
    .trim()
    .split(/\s*,\s*|\s+/);
  if (items.at(-1) === "") items.pop();
  return items.map((item, index) => {
    const named = `Throw ${index + 1} of --throws is ${quote(item)}.`;
    if (isInRounds && /^[yn]+$/i.test(item))
      return { rightBySeat: [...item.toLowerCase()].map((letter) => letter === "y"), named };
    const [, dice = "", picked, answer] = PARTS.exec(item) ?? [];
    const faces = dice.split("+").map(faceIn);
    if (!isThrow(faces, rules)) {
      const wanted = rules.dice === 1 ? "one face" : "two faces joined by +, each";
      const then =
        rules.ask === "never"
          ? ""
          : isInRounds
            ? ", or a round’s answers, such as yny"
            : ", then y or n if it brings a question";
      throw new BadInput(`${named} Give ${wanted} from 1 to ${rules.dieFaces}${then}.`);
    }
    const pick = picked === undefined ? null : faceIn(picked);
    if (pick !== null && !faces.includes(pick)) {
      const shown = listWords([...new Set(faces)], "or");
      throw new BadInput(`${named} After the colon, give a face that was thrown: ${shown}.`);
    }
    return { faces, pick, right: answer ? answer.toLowerCase() === "y" : null, named };
  });
}

function faceIn(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

/** One piece's moves as --throws takes them. */
export function writeThrows({ ask }: Rules, moves: readonly Move[]): string[] {
  return moves.flatMap((move, at) => {
    const last = moves[at - 1];
    const answers = ask !== "round" || last?.again ? [] : last?.missesTurn ? ["y", "y"] : ["y"];
    return [...answers, writeThrow(move)];
  });
}

function writeThrow({ faces, count, right }: Move): string {
  const isPicked = new Set(faces).size > 1 && faces.includes(count);
  return [
    faces.join("+"),
    isPicked ? `:${count}` : "",
    right === null ? "" : right ? "y" : "n",
  ].join("");
}
