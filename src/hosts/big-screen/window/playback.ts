import { between } from "../../../core/game/squares";
import type { SentBeat } from "../to-screen";
import type { PageScene, PageSprite } from "../../../ui/controls/board/framing";

/** A move at an instant, and how many of its beats are over. `end` is the scene after them all. */
export function instantOf(
  end: PageScene,
  beats: readonly SentBeat[],
  milliseconds: number,
): { scene: PageScene; shown: number } {
  let left = Math.max(0, milliseconds);
  for (const [shown, { frames, milliseconds: length }] of beats.entries()) {
    if (left < length) {
      const place = (left / length) * (frames.length - 1);
      const [from = [], to = from] = frames.slice(Math.floor(place));
      const sprites = end.sprites.map((sprite) => {
        const inFrame = (frame: typeof from): PageSprite => {
          const placed = frame.find(({ name }) => name === sprite.name);
          return placed ? { ...sprite, turned: 0, ...placed } : sprite;
        };
        return blend(inFrame(from), inFrame(to), place % 1);
      });
      return { scene: { ...end, sprites }, shown };
    }
    left -= length;
  }
  return { scene: end, shown: beats.length };
}

function blend(from: PageSprite, to: PageSprite, part: number): PageSprite {
  if (from === to || !from.box || !to.box) return from;
  const mix = (a: number, b: number): number => a + (b - a) * part;
  const box = {
    ...between(from.box, to.box, part),
    width: mix(from.box.width, to.box.width),
    height: mix(from.box.height, to.box.height),
  };
  // The short way round: a die that has turned twice lands at 0°.
  const start = from.turned ?? 0;
  const turn = (to.turned ?? 0) - start;
  return { ...from, box, turned: start + (turn - 360 * Math.round(turn / 360)) * part };
}
