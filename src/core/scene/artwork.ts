import { bannerPicture } from "../art/banner";
import { boardPicture } from "../art/board";
import { diePicture } from "../art/dice";
import { bumpPicture, confettiPicture, haloPicture } from "../art/effects";
import type { Photos } from "../art/photo";
import type { Picture } from "../art/picture";
import { piecePicture } from "../art/pieces";
import type { Game } from "../game/game";
import type { Entrant } from "../game/players";
import type { Setup } from "../game/setup";
import { storyOf } from "../game/story";
import { placing, tellFinish } from "../game/telling";
import { say, sentences } from "../text/say";
import { layOut, type Extent, type Layout } from "./layout";

/** All that stays the same from frame to frame, made once for a board and its players. */
export interface Artwork {
  readonly setup: Setup;
  readonly layout: Layout;
  readonly board: Picture;
  /** By seat. */
  readonly pieces: readonly Picture[];
  /** By face, from the unthrown die at 0. */
  readonly dieFaces: readonly Picture[];
  readonly halo: Picture;
  readonly bump: Picture;
  readonly confetti: Picture;
}

export function makeArtwork(
  setup: Setup,
  players: readonly Entrant[],
  zoom: number,
  photos: Photos,
  { screen }: { readonly screen?: Extent } = {},
): Artwork {
  const layout = layOut(setup, zoom, screen);
  const { dieFaces } = setup.rules;
  return {
    setup,
    layout,
    board: boardPicture(setup, { border: layout.border, photo: photos.board }),
    pieces: players.map(({ piece }) => piecePicture(piece, photos.pieces[piece])),
    dieFaces: Array.from({ length: dieFaces + 1 }, (_, face) => diePicture(face, dieFaces)),
    halo: haloPicture(setup.theme),
    bump: bumpPicture(),
    confetti: confettiPicture(),
  };
}

export interface Banner {
  readonly picture: Picture;
  readonly words: string;
}

const banners = new WeakMap<Game, Banner & { readonly artwork: Artwork }>();

/** The winner's banner, with whoever has finished since; null while the race is on. */
export function bannerOf(artwork: Artwork, game: Game): Banner | null {
  const [winner, ...others] = game.places;
  if (!game.over || winner === undefined) return null;
  const known = banners.get(game);
  if (known?.artwork === artwork) return known;

  const title = say("placed", placing(game, winner));
  const subtitle =
    others.map((seat) => say("bannerPlace", placing(game, seat))).join(", ") ||
    say("bannerMoves", { moves: storyOf(game, winner).rolls });
  const pieces = artwork.pieces.filter((_, seat) => seat === winner);
  const picture = bannerPicture(game.setup.theme, title, subtitle, pieces);
  const words = sentences(...game.places.map((seat) => tellFinish(game, seat)));
  const banner = { picture, words, artwork };
  banners.set(game, banner);
  return banner;
}
