import { debounce } from "es-toolkit";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardPicture, BORDER } from "../../core/art/board";
import { fits, linedUpWith, MAX_CROP, type BoardPhoto, type Crop } from "../../core/art/photo";
import type { Board } from "../../core/game/board";
import { snakeWord, type Setup } from "../../core/game/setup";
import { BOARDS } from "../../core/table/boards";
import type { Uses } from "../shell/parts";
import { Art, Button, Switch } from "../controls/parts";
import { importPhoto } from "./import-photo";
import { SlotButtons, SlotFault, type SlotParts } from "./SlotButtons";

const SIDES = ["left", "right", "top", "bottom"] as const;
const UNTRIMMED: Crop = { left: 0, top: 0, right: 0, bottom: 0 };
/** Storing sends the whole picture and redraws the sheet, so it waits for a slider to rest. */
const REST_MS = 500;

export function BoardPhotoEditor(parts: SlotParts & Uses<"doc">): JSX.Element {
  const { pictures, doc } = parts;
  const setup = doc.lastGood.value ?? BOARDS.classic.setup;
  const { board } = setup;
  const [stored, setDraft] = useDraft(parts);
  const adjust = (changed: BoardPhoto | null): void =>
    setDraft(changed && linedUpWith(changed, board));
  const photo = stored && fits(stored, board) ? stored : null;

  const choose = async (file: File): Promise<void> => {
    const chosen = await importPhoto(file, "board");
    adjust(null);
    await pictures.setBoard({ ...linedUpWith(chosen, board), crop: UNTRIMMED, drawJumps: true });
  };
  const remove = (): Promise<void> => {
    adjust(null);
    return pictures.remove("board");
  };

  return (
    <>
      <SlotButtons
        {...parts}
        slot="board"
        name="board"
        hasPhoto={stored !== null}
        onFile={choose}
        onRemove={remove}
      />
      <SlotFault {...parts} slot="board" />
      {stored && !photo && (
        <div class="warning stack">
          <p>
            Your picture is for a board {otherBoardOf(stored, board)}, so it is not used on this
            one.
          </p>
          <Button onPress={() => adjust(stored)}>
            Use it for this {board.columns} × {board.rows} board instead
          </Button>
        </div>
      )}
      <Preview setup={setup} photo={photo} />
      {photo && (
        <>
          <fieldset class="trims">
            <legend class="hint">Trim the edges until the picture’s squares meet the lines.</legend>
            {SIDES.map((side) => (
              <Trim
                key={side}
                side={side}
                fraction={photo.crop[side]}
                onInput={(fraction) =>
                  adjust({ ...photo, crop: { ...photo.crop, [side]: fraction } })
                }
              />
            ))}
          </fieldset>
          <Switch
            label={`Draw the ${snakeWord(setup.theme)}s, ladders and numbers over it`}
            hint="Either way, pieces follow the board’s own jumps."
            checked={photo.drawJumps}
            onChange={(drawJumps) => adjust({ ...photo, drawJumps })}
          />
        </>
      )}
    </>
  );
}

function otherBoardOf(photo: BoardPhoto, board: Board): string {
  if (fits({ ...photo, drawJumps: true }, board)) return "with other jumps";
  return photo.size ? `of ${photo.size.columns} × ${photo.size.rows}` : "of another shape";
}

/** The board's photo with any adjustments not yet stored, and a way to make or (null) drop them. */
function useDraft({
  pictures,
  notice,
}: Uses<"pictures" | "notice">): [BoardPhoto | null, (draft: BoardPhoto | null) => void] {
  const [draft, setDraft] = useState<BoardPhoto | null>(null);
  const store = useMemo(
    () =>
      debounce(async (photo: BoardPhoto) => {
        await notice.attempt(() => pictures.setBoard(photo));
        setDraft((latest) => (latest === photo ? null : latest));
      }, REST_MS),
    [],
  );
  // Leaving the screen does not lose the last adjustment.
  useEffect(() => store.flush, []);
  const adjust = (photo: BoardPhoto | null): void => {
    setDraft(photo);
    if (photo) store(photo);
    else store.cancel();
  };
  return [draft ?? pictures.photos.value.board, adjust];
}

/** The board as the sheet will show it, with the lines of the cells over a photo. */
function Preview({
  setup,
  photo,
}: {
  readonly setup: Setup;
  readonly photo: BoardPhoto | null;
}): JSX.Element {
  const picture = useMemo(() => boardPicture(setup, { photo }), [setup, photo]);
  const { columns, rows } = setup.board;
  return (
    <div class="photo-preview" style={{ "--columns": columns, "--rows": rows, "--border": BORDER }}>
      <Art
        picture={picture}
        alt={photo ? "The board with your picture" : "The board as it is now"}
      />
      {photo && <div class="cell-lines" />}
    </div>
  );
}

interface TrimProps {
  readonly side: keyof Crop;
  readonly fraction: number;
  readonly onInput: (fraction: number) => void;
}

function Trim({ side, fraction, onInput }: TrimProps): JSX.Element {
  const percent = `${(fraction * 100).toFixed(1)}%`;
  return (
    <label>
      <span>
        Trim {side} <span aria-hidden="true">{percent}</span>
      </span>
      <input
        type="range"
        max={MAX_CROP}
        step={0.002}
        value={fraction}
        aria-valuetext={percent}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
