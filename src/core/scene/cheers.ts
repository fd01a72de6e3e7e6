import type { Picture } from "../art/picture";
import type { Game } from "../game/game";
import { say } from "../text/say";
import type { Artwork } from "./artwork";
import { bannerOf } from "./artwork";
import { boxAround, centreOf, type Layout } from "./layout";
import type { Pose, Moment } from "./pose";
import type { Sprite } from "./sprite";

/** Of the board's shorter side. */
const SHARES: Record<Moment["kind"], number> = { ladder: 0.27, snake: 0.27, right: 0.5, win: 0.75 };
/** In squares: a ring must go round a piece. */
const LEAST_SIZE = 2;

export function momentSprite(
  { board }: Layout,
  kind: Moment["kind"],
  look: Picture,
  { moment }: Pose,
): Sprite {
  const side = Math.min(board.width, board.height);
  const span = Math.max(LEAST_SIZE, SHARES[kind] * side);
  const sprite = { name: `UpDown moment ${kind}`, look, words: say("momentAlt", { kind }), span };
  if (moment?.kind !== kind) return { ...sprite, box: null };
  const size = span * (0.3 + 0.7 * moment.grown);
  const centre = moment.at ?? centreOf(board);
  return { ...sprite, box: boxAround(centre, size) };
}

/** It falls within the board, behind the pieces, and so over none of the words beside it. */
export function confettiSprite(
  { layout: { board }, confetti }: Artwork,
  { celebration }: Pose,
): Sprite {
  const side = Math.min(board.width, board.height) * (0.6 + 0.4 * Math.sqrt(celebration));
  const centre = {
    x: centreOf(board).x,
    y: board.y + side / 2 + (board.height - side) * celebration,
  };
  return {
    name: "UpDown confetti",
    look: confetti,
    words: say("confettiAlt"),
    box: celebration < 1 ? boxAround(centre, side) : null,
    span: Math.min(board.width, board.height),
  };
}

export function bannerSprites(artwork: Artwork, game: Game, pose: Pose): Sprite[] {
  const banner = bannerOf(artwork, game);
  if (!banner) return [];
  const { picture, words } = banner;
  const room = artwork.layout.banner;
  const ratio = picture.width / picture.height;
  const span = Math.min(room.width, room.height * ratio);
  const width = span * (1 - 0.8 * Math.max(0, 1 - pose.celebration * 5) ** 2);
  const box = boxAround(centreOf(room), width, width / ratio);
  return [
    momentSprite(artwork.layout, "win", banner.moment, pose),
    { name: "UpDown banner", look: picture, words, box, span },
  ];
}
