import { sum } from "../game/dice";
import type { Setup } from "../game/setup";
import { chanceBetween, type Distribution } from "../odds/distribution";
import { cellText } from "../table/grid";
import type { CountedBin } from "./bins";
import { boardLabel } from "./board-label";
import type { ResultField } from "./results";
import type { ResultsList } from "./results-list";
import { classBins, curvesOf, fewestRolls } from "./tally";

export type LeftOut = "not a count" | "another board" | "again" | "too short" | "no curve";

/** A list's games, counted by the same rules as the tally's formulas. */
export interface ClassGames {
  readonly games: number;
  /** Null with no games. */
  readonly mean: number | null;
  /** For the same mix of races and games alone, as are the bins' chances. */
  readonly exactMean: number;
  readonly bins: readonly CountedBin[];
  readonly leftOut: readonly { readonly row: number; readonly why: LeftOut }[];
}

/** `typed` has a sheet's formulas, and `shown` their values. */
export function countGames(
  { typed, shown }: { readonly typed: ResultsList; readonly shown: ResultsList },
  setup: Setup,
  alone: Distribution,
): ClassGames {
  const [curves, label, fewest] = [curvesOf(setup, alone), boardLabel(setup), fewestRolls(alone)];
  const games: { rolls: number; curve: Distribution }[] = [];
  const leftOut: { row: number; why: LeftOut }[] = [];
  const codes = new Set<string>();

  for (const row of typed.rows) {
    const text = (field: ResultField): string => cellText(shown.value(row, field)).trim();
    if (text("Rolls") === "" || typed.isSummary(row)) continue;
    const rolls = Number(text("Rolls"));
    const curve = curves[Math.max(1, Math.floor(Number(text("Players"))) || 1) - 1];
    if (!Number.isInteger(rolls) || rolls < 1) leftOut.push({ row, why: "not a count" });
    else if (!["", label].includes(text("Board"))) leftOut.push({ row, why: "another board" });
    else if (codes.has(text("Game"))) leftOut.push({ row, why: "again" });
    else if (rolls < fewest) leftOut.push({ row, why: "too short" });
    else if (!curve) leftOut.push({ row, why: "no curve" });
    else games.push({ rolls, curve });
    if (text("Game").startsWith("#")) codes.add(text("Game"));
  }

  const shareOf = (curve: Distribution): number =>
    games.filter((game) => game.curve === curve).length / games.length;
  const shares = games.length > 0 ? curves.map(shareOf) : [1];
  const mixed = (figure: (curve: Distribution) => number): number =>
    sum(curves.map((curve, index) => (shares[index] ?? 0) * figure(curve)));
  return {
    games: games.length,
    mean: games.length > 0 ? sum(games.map(({ rolls }) => rolls)) / games.length : null,
    exactMean: mixed(meanOf),
    bins: classBins(alone).map((bin) => ({
      ...bin,
      chance: mixed((curve) => chanceBetween(curve, bin.low, bin.high)),
      games: games.filter(({ rolls }) => rolls >= bin.low && rolls <= bin.high).length,
    })),
    leftOut,
  };
}

function meanOf({ head, left, hazard }: Distribution): number {
  const listed = head.reduce((total, chance, rolls) => total + chance * rolls, 0);
  return listed + (left > 0 ? left * (head.length - 1 + 1 / hazard) : 0);
}
