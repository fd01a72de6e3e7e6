import { bannerPicture } from "../art/banner";
import { boardPicture } from "../art/board";
import { diePicture } from "../art/dice";
import {
  bumpPicture,
  confettiPicture,
  haloPicture,
  restPicture,
  litSquarePicture,
  hopPicture,
  tappablePicture,
} from "../art/effects";
import { ladderMoment, rightMoment, snakeMoment, winMoment } from "../art/moments";
import type { Photos } from "../art/photo";
import type { Picture } from "../art/picture";
import { piecePicture } from "../art/pieces";
import { times } from "../art/svg";
import { leadersOf, featuredSeat, sharersOf, type Game } from "../game/game";
import type { Entrant } from "../game/players";
import type { Question } from "../quiz/question";
import type { Setup } from "../game/setup";
import { storyOf } from "../game/story";
import { nameOf, placing, tellFinish } from "../game/telling";
import { listWords, say, sentences } from "../text/say";
import { layOut, type Extent, type Layout } from "./layout";
import type { Moment } from "./pose";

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
  readonly rest: Picture;
  readonly bump: Picture;
  readonly confetti: Picture;
  /** The lit square of each face that can be picked, and of a question. */
  readonly litFaces: readonly Picture[];
  readonly stake: Picture;
  readonly moments: readonly (readonly [kind: Moment["kind"], look: Picture])[];
  /** The number of each hop that a throw can have. None, unless children count for themselves. */
  readonly hops: readonly Picture[];
  readonly tappable: Picture;
}

export interface Surroundings {
  readonly screen?: Extent;
  readonly countYourself?: boolean;
  readonly questions?: readonly Question[];
}

export function makeArtwork(
  setup: Setup,
  players: readonly Entrant[],
  zoom: number,
  photos: Photos,
  { screen, questions, countYourself }: Surroundings = {},
): Artwork {
  const layout = layOut(setup, zoom, screen);
  const { theme } = setup;
  const { dice, dieFaces, moveBy, ask } = setup.rules;
  const mostHops = moveBy === "either" ? dieFaces : dice * dieFaces;
  const { border, cells } = layout;
  return {
    setup,
    layout,
    board: boardPicture(setup, {
      border,
      photo: photos.board,
      questions,
      squarePoints: cells.square,
    }),
    pieces: players.map(({ piece }) => piecePicture(piece, photos.pieces[piece])),
    dieFaces: Array.from({ length: dieFaces + 1 }, (_, face) =>
      diePicture(face, dieFaces, photos.faces),
    ),
    halo: haloPicture(theme),
    rest: restPicture(theme),
    bump: bumpPicture(),
    confetti: confettiPicture(),
    litFaces: times(moveBy === "either" ? dieFaces : 0, (index) =>
      litSquarePicture(theme, index + 1, dieFaces),
    ),
    stake: litSquarePicture(theme, null, dieFaces),
    moments: [
      ["ladder", ladderMoment()],
      ["snake", snakeMoment()],
      ...(ask === "never" ? [] : [["right", rightMoment()] as const]),
    ],
    hops: times(countYourself ? mostHops : 0, (index) => hopPicture(index + 1)),
    tappable: tappablePicture(),
  };
}

export interface Banner {
  readonly picture: Picture;
  readonly words: string;
  /** For the middle of the board: whoever has just taken a place. */
  readonly moment: Picture;
}

const banners = new WeakMap<Game, Banner & { readonly artwork: Artwork }>();

/** The winner's banner, with whoever has finished since; null while the race is on. */
export function bannerOf(artwork: Artwork, game: Game): Banner | null {
  const [winner] = game.places;
  if (!game.over || winner === undefined) return null;
  const known = banners.get(game);
  if (known?.artwork === artwork) return known;

  const winners = game.places.filter((seat) => placing(game, seat).place === 1);
  const names = listWords(winners.map((seat) => nameOf(game, seat)));
  const title =
    winners.length > 1
      ? say("placeShared", { names, place: 1 })
      : say("placed", placing(game, winner));
  const others = game.places.slice(winners.length);
  const runnersUp = others
    .map((seat) => say("bannerPlace", placing(game, seat)))
    .join(`${say("comma")} `);
  // A game that was finished early is not won in so many moves.
  const leaders = leadersOf(game);
  const moves =
    leaders.length > 0 ? "" : say("bannerMoves", { moves: storyOf(game, winner).rolls });
  const pieces = artwork.pieces.filter((_, seat) => winners.includes(seat));
  const picture = bannerPicture(game.setup.theme, title, runnersUp || moves, pieces);
  const words =
    leaders.length > 0
      ? sentences(title, runnersUp)
      : sentences(...game.places.map((seat) => tellFinish(game, seat)));
  const cheered = sharersOf(game, featuredSeat(game));
  const moment = winMoment(
    game.setup.theme,
    artwork.pieces.filter((_, seat) => cheered.includes(seat)),
  );
  const banner = { picture, words, moment, artwork };
  banners.set(game, banner);
  return banner;
}
