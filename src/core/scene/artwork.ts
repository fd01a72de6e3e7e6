import { bannerPicture } from "../art/banner";
import { boardPicture } from "../art/board";
import { diePicture } from "../art/dice";
import { bumpPicture, confettiPicture } from "../art/effects";
import type { Photos } from "../art/photo";
import type { Picture } from "../art/picture";
import { piecePicture } from "../art/pieces";
import type { Game } from "../game/game";
import type { Entrant } from "../game/players";
import type { Setup } from "../game/setup";
import { storyOf } from "../game/story";
import { placing, tellFinish } from "../game/telling";
import { say, sentences } from "../text/say";
import { layOut, type Layout } from "./layout";

/** All that stays the same from frame to frame, made once for a board and its players. */
export interface Artwork {
  readonly setup: Setup;
  readonly layout: Layout;
  readonly board: Picture;
  /** By seat. */
  readonly pieces: readonly Picture[];
  /** From face 1 up. */
  readonly dieFaces: readonly Picture[];
  readonly bump: Picture;
  readonly confetti: Picture;
}

export function makeArtwork(
  setup: Setup,
  players: readonly Entrant[],
  zoom: number,
  photos: Photos,
): Artwork {
  const layout = layOut(setup, zoom);
  const { dieFaces } = setup.rules;
  return {
    setup,
    layout,
    board: boardPicture(setup, { border: layout.border, photo: photos.board }),
    pieces: players.map(({ piece }) => piecePicture(piece, photos.pieces[piece])),
    dieFaces: Array.from({ length: dieFaces }, (_, index) => diePicture(index + 1, dieFaces)),
    bump: bumpPicture(),
    confetti: confettiPicture(),
  };
}

export interface Banner {
  readonly picture: Picture;
  readonly words: string;
}

const banners = new WeakMap<Game, Banner>();

/** The winner's banner, with whoever has finished since; null while the race is on. */
export function bannerOf(game: Game): Banner | null {
  const [winner, ...others] = game.places;
  if (!game.over || winner === undefined) return null;
  const known = banners.get(game);
  if (known) return known;

  const title = say("placed", placing(game, winner));
  const subtitle =
    others.map((seat) => say("bannerPlace", placing(game, seat))).join(", ") ||
    say("bannerMoves", { moves: storyOf(game, winner).rolls });
  const picture = bannerPicture(game.setup.theme, title, subtitle);
  const words = sentences(...game.places.map((seat) => tellFinish(game, seat)));
  const banner = { picture, words };
  banners.set(game, banner);
  return banner;
}
