import { lastSquare, type Jump } from "../game/board";
import { isOn, questionSquares } from "../game/rules";
import { plural } from "../text/english";
import { SETTINGS, type SettingKey, type Settings } from "./settings";

const MOST_SQUARES_BLAMED = 3;

/** Settings that are each fine alone, but not together. */
export interface Clash {
  readonly keys: readonly SettingKey[];
  readonly message: string;
}

export function findClashes(settings: Settings, jumps: readonly Jump[] = []): Clash[] {
  const { size, dieFaces, dice, weights, start, enterOn } = settings;
  const clashes: Clash[] = [];
  const clash = (message: string, ...keys: SettingKey[]): number => clashes.push({ keys, message });

  if (dieFaces * dice > lastSquare(size)) {
    clash(
      `A throw can reach ${dieFaces * dice}, but the board has only ${lastSquare(size)} squares. Lower Die faces, or raise Size.`,
      "dieFaces",
      "size",
      "dice",
    );
  }
  if (weights && weights.length !== dieFaces) {
    clash(
      `Die weights has ${plural(weights.length, "number")}, but the die has ${dieFaces} faces. Give one for each face.`,
      "weights",
      "dieFaces",
    );
  } else if (weights?.every((weight) => weight === 0)) {
    clash("Die weights are all 0, so no face could come up. Raise one of them.", "weights");
  }
  if (start !== 0 && isOn(enterOn)) {
    clash(
      "Enter on is for pieces that begin off the board. Set Start to 0, or Enter on to none.",
      "enterOn",
      "start",
    );
  }
  for (const key of ["enterOn", "againOn"] as const) {
    const { label } = SETTINGS[key];
    const faces = settings[key];
    const beyond = faces === "doubles" ? undefined : faces.find((face) => face > dieFaces);
    if (faces === "doubles" && dice === 1) {
      clash(`${label} is doubles, which one die cannot throw. Set Dice to 2.`, key, "dice");
    } else if (beyond) {
      clash(
        `${label} lists ${beyond}, but the die has only ${dieFaces} faces. List faces from 1 to ${dieFaces}.`,
        key,
        "dieFaces",
      );
    }
  }
  if (settings.three !== "none" && !isOn(settings.againOn)) {
    clash(
      "Three in a row counts the throws that roll again. Set Roll again on, or Three in a row to none.",
      "three",
      "againOn",
    );
  }
  if (settings.moveBy === "either" && dice === 1) {
    clash("Move by either needs two dice. Set Dice to 2, or Move by to total.", "moveBy", "dice");
  }
  return [...clashes, ...findSquareClashes(settings, jumps)];
}

function findSquareClashes(settings: Settings, jumps: readonly Jump[]): Clash[] {
  const last = lastSquare(settings.size);
  const starts = new Set(jumps.map(([from]) => from));
  const faultOf = (key: "ask" | "miss" | "bonus", square: number): Clash | undefined => {
    const clash = (fault: string, ...others: SettingKey[]): Clash => ({
      keys: [key, ...others],
      message: `${SETTINGS[key].label} lists ${square}, ${fault}`,
    });
    if (square > last) {
      return clash(`but the board ends at ${last}. Take it off the list, or raise Size.`, "size");
    }
    if (key === "ask") return undefined;
    if (square === last) return clash("where the game is won. Take it off the list.");
    if (starts.has(square)) {
      return clash("where a jump starts, so no piece rests there. Choose another square.");
    }
    return key === "bonus" && settings.miss.includes(square)
      ? clash("and so does Miss a turn on. Take it off one of the lists.", "miss")
      : undefined;
  };
  return (["ask", "miss", "bonus"] as const).flatMap((key) => {
    const squares = key === "ask" ? questionSquares(settings) : settings[key];
    return squares.flatMap((square) => faultOf(key, square) ?? []).slice(0, MOST_SQUARES_BLAMED);
  });
}
