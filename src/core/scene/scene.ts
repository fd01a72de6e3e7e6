import { UNTHROWN } from "../art/dice";
import {
  featuredSeat,
  openQuestionOf,
  playerAt,
  squareOf,
  leadersOf,
  waitsForEveryone,
  type Game,
} from "../game/game";
import { shownName } from "../game/players";
import type { Theme } from "../game/setup";
import type { Point, RowCol } from "../game/squares";
import { tellBoard, nameOf, tellTurn } from "../game/telling";
import { say } from "../text/say";
import type { Artwork } from "./artwork";
import { cardSprite } from "./cards";
import { bannerSprites, confettiSprite, momentSprite } from "./cheers";
import { ELSEWHERE } from "./counting";
import { boxAround, type Box, type Cells, type Layout } from "./layout";
import type { Pose } from "./pose";
import type { Sprite } from "./sprite";
import { waitSprites, stakeSprites } from "./waits";

/** The board's sheet as it should be. Later sprites lie on top. */
export interface Scene {
  readonly cells: Cells;
  readonly theme: Theme;
  /** Where the backdrop ends. It starts in the sheet's first cell. */
  readonly corner: Point;
  /** The cell to keep in view, and one that shows the panel. Null while all fits the screen. */
  readonly sights: { readonly focus: RowCol; readonly panel: RowCol } | null;
  /** Whether a click beside the dice can roll them. */
  readonly hasRollCell: boolean;
  readonly sprites: readonly Sprite[];
}

const HALO_SIZE = 1.36;
const MOST_LETTERS = 165;
/** Of a column that nobody has sized. */
const COLUMN_POINTS = 48;

export function sceneOf(artwork: Artwork, game: Game, pose: Pose, canRoll: boolean = true): Scene {
  const { layout, setup } = artwork;
  const { bump } = pose;
  const featured = pose.pieces[featuredSeat(game)];
  const isAsking = pose.isAtRest && !!openQuestionOf(game)?.question;
  const showsThrow = !game.over && !isAsking;
  return {
    cells: layout.cells,
    theme: setup.theme,
    corner: layout.corner,
    sights: sightsOf(layout, showsThrow ? featured : undefined),
    hasRollCell: canRoll && !game.over,
    sprites: [
      {
        name: "UpDown board",
        look: artwork.board,
        words: tellBoard(setup),
        box: layout.board,
        press: artwork.hops.length > 0 ? { on: "tap", square: ELSEWHERE } : undefined,
      },
      ...panelSprites(artwork, game, pose, isAsking),
      ...dieSprites(artwork, pose, game.over ? [] : (isAsking ? layout.asking : layout).dice, game),
      confettiSprite(artwork, pose),
      ...stakeSprites(artwork, game, pose),
      {
        name: "UpDown halo",
        look: artwork.halo,
        words: say("haloAlt"),
        box:
          featured && pose.isAtRest && leadersOf(game).length < 2
            ? boxAround(featured, featured.size * HALO_SIZE)
            : null,
        span: HALO_SIZE,
      },
      {
        name: "UpDown bump",
        look: artwork.bump,
        words: say("bumpAlt"),
        box: bump && boxAround(bump, bump.size),
      },
      ...pieceSprites(artwork, game, pose),
      ...restSprites(artwork, game, pose),
      ...waitSprites(artwork, game, pose),
      ...artwork.moments.map(([kind, look]) => momentSprite(layout, kind, look, pose)),
      ...bannerSprites(artwork, game, pose),
    ],
  };
}

/** With no piece to watch, the focus is on the panel. */
function sightsOf({ overflows, cells, corner }: Layout, piece: Point | undefined): Scene["sights"] {
  if (!overflows) return null;
  const { offset, columns, rows, square, diceWidth, rollWidth } = cells;
  const pastRoll = (corner.x - columns) * square - diceWidth - rollWidth;
  const panel = { row: 1, column: offset + columns + 2 + Math.ceil(pastRoll / COLUMN_POINTS) };
  const line = (at: number, count: number): number =>
    offset + Math.min(count, Math.max(1, Math.ceil(at)));
  const focus = piece ? { row: line(piece.y, rows), column: line(piece.x, columns) } : panel;
  return { focus, panel };
}

function panelSprites(artwork: Artwork, game: Game, pose: Pose, isAsking: boolean): Sprite[] {
  const { layout, pieces } = artwork;
  return [
    cardSprite(artwork, {
      name: "UpDown turn",
      words: tellTurn(game),
      box: (isAsking ? layout.asking : layout).turn,
      isShown: !game.over,
      largest: 22,
      bold: true,
    }),
    cardSprite(artwork, {
      name: "UpDown story",
      words: shortened(pose.sentence),
      box: layout.sentence,
      isShown: !isAsking,
      largest: 16,
      bold: false,
    }),
    ...pieces.map((look, seat) => ({
      name: `UpDown badge ${seat + 1}`,
      look,
      words: say("badgeAlt", owner(game, seat)),
      box: seat === game.seat && !game.over && !waitsForEveryone(game) ? layout.badge : null,
      span: layout.badge.width,
    })),
  ];
}

/** A long chain of jumps would leave the words too small. The pane's log has all of it. */
function shortened(sentence: string): string {
  const letters = [...sentence];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : sentence;
}

// No member of Excel swaps a picture, so every face is a shape, and all but one are hidden.
function dieSprites(
  { layout, dieFaces }: Artwork,
  { dice }: Pose,
  boxes: readonly Box[],
  { pending }: Game,
): Sprite[] {
  return layout.dice.flatMap(({ width }, die) => {
    const box = boxes[die];
    return dieFaces.map((look, face) => ({
      name: `UpDown die ${face}${die > 0 ? "b" : ""}`,
      look,
      words: face === UNTHROWN ? say("unthrownDieAlt") : say("dieAlt", { face }),
      box:
        box && dice.faces[die] === face
          ? { ...box, y: box.y - dice.lift * box.height * 0.25 }
          : null,
      turned: die > 0 ? -dice.turned : dice.turned,
      span: width,
      press: pending ? { on: "pick", face } : { on: "roll" },
    }));
  });
}

function owner(game: Game, seat: number): { name: string; piece: string } {
  const { name, piece } = playerAt(game, seat);
  return { name: shownName(name), piece: say(piece) };
}

function pieceSprites({ pieces }: Artwork, game: Game, pose: Pose): Sprite[] {
  return pieces.map((look, seat) => {
    const spot = pose.pieces[seat];
    const square = squareOf(game, seat);
    return {
      name: `UpDown piece ${seat + 1}`,
      look,
      words: say("pieceAlt", { ...owner(game, seat), square }),
      box: spot ? boxAround(spot, spot.size) : null,
    };
  });
}

/** A badge on each piece that will miss its turn. */
function restSprites({ rest, setup }: Artwork, game: Game, pose: Pose): Sprite[] {
  if (setup.rules.miss.length === 0) return [];
  return pose.pieces.map(({ x, y, size }, seat) => ({
    name: `UpDown rest ${seat + 1}`,
    look: rest,
    words: say("willMissTurn", { name: nameOf(game, seat) }),
    box: game.toMiss.includes(seat)
      ? boxAround({ x: x + size * 0.35, y: y - size * 0.35 }, size * 0.65)
      : null,
  }));
}
