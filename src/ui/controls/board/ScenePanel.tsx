import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { boxAround, centreOf, type Box } from "../../../core/scene/layout";
import { spritesNamed, union } from "./framing";
import type { SceneProps } from "./Sprites";
import { Sprites } from "./Sprites";

// What stands beside the board on the sheet, in parts that a page can lay out as it likes.

/** The dice, tumbling as they do on the sheet. */
export function SceneDice({ scene }: SceneProps): JSX.Element | null {
  const resting = useRef<Box | null>(null);
  const sprites = scene.value ? spritesNamed(scene.value, "die") : [];
  const boxes = sprites.flatMap(({ box }) => box ?? []);
  if (boxes.length === 0) return <div class="sprites scene-dice" />;
  // The frame stays put while they are in the air.
  if (!resting.current || sprites.every(({ turned }) => !turned)) resting.current = union(boxes);
  return <Sprites class="scene-dice" frame={resting.current} sprites={sprites} />;
}

/** The winner's banner, once there is one. */
export function SceneBanner({ scene }: SceneProps): JSX.Element | null {
  const [banner] = scene.value ? spritesNamed(scene.value, "banner") : [];
  if (!banner?.box) return null;
  const { box, span = box.width } = banner;
  const frame = boxAround(centreOf(box), span, (span * box.height) / box.width);
  return <Sprites class="scene-banner" frame={frame} sprites={[banner]} />;
}

/** Whose turn it is, or the last move. */
export function SceneWords({ scene, of }: SceneProps & { of: "turn" | "story" }): JSX.Element {
  const words = useComputed(() => scene.value && spritesNamed(scene.value, of)[0]?.words);
  return <span data-shape={`UpDown ${of}`}>{words}</span>;
}
