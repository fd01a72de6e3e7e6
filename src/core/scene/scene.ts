import type { Picture } from "../art/picture";
import { THEME_LOOKS } from "../art/themes";
import { featuredSeat, playerAt, squareOf, type Game } from "../game/game";
import type { Theme } from "../game/setup";
import { getrowcol, type RowCol } from "../game/squares";
import { tellBoard, tellTurn } from "../game/telling";
import { say } from "../text/say";
import { bannerOf, type Artwork } from "./artwork";
import { boxAround, centreOf, type Box, type Cells } from "./layout";
import type { Pose } from "./pose";

export interface TextStyle {
  /** In points. */
  readonly size: number;
  readonly bold: boolean;
  readonly colour: string;
  /** The colours of the card behind it, if it has one. */
  readonly card: { readonly fill: string; readonly edge: string } | null;
}

/** One named shape as it should be. */
export interface Sprite {
  readonly name: string;
  readonly look: Picture | TextStyle;
  /** The alt text, and for a text box what it says. */
  readonly words: string;
  /** Null while it is hidden. */
  readonly box: Box | null;
  readonly turned?: number;
  /** How wide a picture is at its largest, in squares, if not its own width. */
  readonly span?: number;
}

/** The board's sheet as it should be. Later sprites lie on top. */
export interface Scene {
  readonly cells: Cells;
  readonly theme: Theme;
  readonly accent: string;
  /** The cell to scroll to when the board comes to the front. */
  readonly focus: RowCol;
  /** Whether a click beside the dice can roll them. */
  readonly hasRollCell: boolean;
  readonly sprites: readonly Sprite[];
}

/** Every name that a sprite can have. */
export const SPRITE_NAME = /^UpDown (board|turn|story|bump|confetti|banner|(piece|badge|die) \w+)$/;

const MOST_LETTERS = 165;

export function isPicture(look: Sprite["look"]): look is Picture {
  return "svg" in look;
}

export function sceneOf(artwork: Artwork, game: Game, pose: Pose, canRoll: boolean = true): Scene {
  const { layout, setup } = artwork;
  const { bump } = pose;
  const featuredSquare = Math.max(1, squareOf(game, featuredSeat(game)));
  return {
    cells: layout.cells,
    theme: setup.theme,
    accent: THEME_LOOKS[setup.theme].accent,
    focus: layout.overflows
      ? getrowcol(featuredSquare, setup.board, setup.offset)
      : { row: 1, column: 1 },
    hasRollCell: canRoll && !game.over,
    sprites: [
      { name: "UpDown board", look: artwork.board, words: tellBoard(setup), box: layout.board },
      ...panelSprites(artwork, game, pose),
      ...dieSprites(artwork, pose),
      {
        name: "UpDown bump",
        look: artwork.bump,
        words: say("bumpAlt"),
        box: bump && boxAround(bump, bump.size),
      },
      ...pieceSprites(artwork, game, pose),
      ...celebrationSprites(artwork, game, pose),
    ],
  };
}

function panelSprites({ layout, setup, pieces }: Artwork, game: Game, pose: Pose): Sprite[] {
  const { ink, paper, accent } = THEME_LOOKS[setup.theme];
  const style = (size: number, bold: boolean, card: TextStyle["card"]): TextStyle => ({
    size: Math.round(size * layout.textScale),
    bold,
    colour: ink,
    card,
  });
  // The longest name still has to fit on two lines.
  const hasLongName = game.players.some(({ name }) => name.length > 12);
  return [
    {
      name: "UpDown turn",
      look: style(hasLongName ? 15 : 22, true, null),
      words: tellTurn(game),
      box: layout.turn,
    },
    {
      name: "UpDown story",
      look: style(hasLongName ? 13 : 16, false, { fill: paper, edge: accent }),
      words: shortened(pose.sentence),
      box: layout.sentence,
    },
    ...pieces.map((look, seat) => ({
      name: `UpDown badge ${seat + 1}`,
      look,
      words: say("badgeAlt", owner(game, seat)),
      box: seat === featuredSeat(game) ? layout.badge : null,
      span: layout.badge.width,
    })),
  ];
}

/** A long chain of jumps would spill out of the card. The pane's log has all of it. */
function shortened(sentence: string): string {
  const letters = [...sentence];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : sentence;
}

// No member of Excel swaps a picture, so every face is a shape, and all but one are hidden.
function dieSprites({ layout, dieFaces }: Artwork, { dice }: Pose): Sprite[] {
  return layout.dice.flatMap((box, die) =>
    dieFaces.map((look, index) => ({
      name: `UpDown die ${index + 1}${die > 0 ? "b" : ""}`,
      look,
      words: say("dieAlt", { face: index + 1 }),
      box:
        dice.faces[die] === index + 1 ? { ...box, y: box.y - dice.lift * box.height * 0.25 } : null,
      turned: die > 0 ? -dice.turned : dice.turned,
      span: box.width,
    })),
  );
}

function owner(game: Game, seat: number): { name: string; piece: string } {
  const { name, piece } = playerAt(game, seat);
  return { name, piece: say(piece) };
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

function celebrationSprites({ layout, confetti }: Artwork, game: Game, pose: Pose): Sprite[] {
  const banner = bannerOf(game);
  const { celebration } = pose;
  const { podium } = layout;
  const centre = centreOf(podium);
  const fall = { ...centre, y: centre.y + (celebration - 0.5) * podium.height * 0.3 };
  const spread = Math.min(podium.width, podium.height * 1.4) * (0.6 + 0.5 * Math.sqrt(celebration));
  const falling = banner !== null && celebration < 1;
  const sprites: Sprite[] = [
    {
      name: "UpDown confetti",
      look: confetti,
      words: say("confettiAlt"),
      box: falling ? boxAround(fall, spread, (spread * confetti.height) / confetti.width) : null,
    },
  ];
  if (!banner) return sprites;

  const { picture, words } = banner;
  const ratio = picture.width / picture.height;
  const span = Math.min(podium.width * 0.92, podium.height * 0.9 * ratio);
  const width = span * (1 - 0.8 * Math.max(0, 1 - celebration * 5) ** 2);
  const box = boxAround(centre, width, width / ratio);
  return [...sprites, { name: "UpDown banner", look: picture, words, box, span }];
}
