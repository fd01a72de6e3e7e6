import { cycle } from "./svg";

/** Evenly spaced colours, from no visits to the most visited square. They darken steadily. */
export const HEAT_SCALE = ["#fffdf0", "#ffe699", "#ffb454", "#f2703c", "#c22f45"] as const;

/** The colour at a fraction of the way along HEAT_SCALE. */
export function heatColour(fraction: number): string {
  const place = Math.min(1, Math.max(0, fraction || 0)) * (HEAT_SCALE.length - 1);
  const channels = [1, 3, 5].map((digit) => {
    const level = (stop: number): number =>
      parseInt(cycle(HEAT_SCALE, stop).slice(digit, digit + 2), 16);
    const below = level(Math.floor(place));
    return Math.round(below + (level(Math.ceil(place)) - below) * (place % 1));
  });
  return `rgb(${channels.join()})`;
}
