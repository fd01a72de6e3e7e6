import { lastSquare } from "../game/board";
import { isOn } from "../game/rules";
import { plural } from "../text/english";
import { SETTINGS, type SettingKey, type Settings } from "./settings";

/** Settings that are each fine alone, but not together. */
export interface Clash {
  readonly keys: readonly SettingKey[];
  readonly message: string;
}

export function findClashes(settings: Settings): Clash[] {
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
  return clashes;
}
