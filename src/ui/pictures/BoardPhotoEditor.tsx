import { debounce } from "es-toolkit";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { cornersOf, isBoardShaped, type Corners } from "../../core/art/perspective";
import { fits, linedUpWith, type BoardPhoto, type Crop } from "../../core/art/photo";
import type { Board } from "../../core/game/board";
import { snakeWord, type Setup } from "../../core/game/setup";
import { applyEdit, emptying } from "../../core/table/board-edit";
import { BOARDS } from "../../core/table/boards";
import { isOwnBoard } from "../../core/table/picking";
import { setupToAnalyse } from "../../session/edit-document";
import { BoardArt } from "../controls/art";
import { Button, Switch } from "../controls/parts";
import type { Uses } from "../shell/parts";
import { CornerPicker } from "./CornerPicker";
import { importPhoto } from "./import-photo";
import { SlotButtons, SlotFault, type SlotParts } from "./SlotButtons";
import { straighten } from "./straighten";

const UNTRIMMED: Crop = { left: 0, top: 0, right: 0, bottom: 0 };
/** Storing sends the whole picture and redraws the sheet, so it waits for the corners to rest. */
const REST_MS = 500;

type PhotoParts = SlotParts & Uses<"doc" | "navigation">;

export function BoardPhotoEditor(parts: PhotoParts): JSX.Element {
  const { pictures, doc, notice } = parts;
  const setup = setupToAnalyse(doc) ?? BOARDS.classic.setup;
  const { board } = setup;
  const stored = pictures.photos.value.board;
  const photo = stored && fits(stored, board) ? stored : null;
  const [choices, setChoices] = useState(0);
  const store = (changed: BoardPhoto): Promise<void> =>
    notice.attempt(() => pictures.setBoard(linedUpWith(changed, board)));

  const choose = async (file: File): Promise<void> => {
    const chosen = await importPhoto(file, "board");
    await pictures.setBoard({ ...linedUpWith(chosen, board), crop: UNTRIMMED, drawJumps: true });
    setChoices((count) => count + 1);
  };

  return (
    <>
      <SlotButtons
        {...parts}
        slot="board"
        name="board"
        hasPhoto={stored !== null}
        onFile={choose}
        onRemove={() => pictures.remove("board")}
      />
      <SlotFault {...parts} slot="board" />
      {stored && !photo && (
        <div class="warning stack">
          <p>
            Your picture is for a board {otherBoardOf(stored, board)}, so it is not used on this
            one.
          </p>
          <Button onPress={() => store(stored)}>
            Use it for this {board.columns} × {board.rows} board instead
          </Button>
        </div>
      )}
      {photo && <LineUp key={choices} {...parts} setup={setup} photo={photo} />}
      <div class="photo-preview">
        <BoardArt pictures={pictures} setup={setup} />
      </div>
    </>
  );
}

function otherBoardOf(photo: BoardPhoto, board: Board): string {
  if (fits({ ...photo, drawJumps: true }, board)) return "with other jumps";
  return photo.size ? `of ${photo.size.columns} × ${photo.size.rows}` : "of another shape";
}

function LineUp({
  setup,
  photo,
  ...parts
}: PhotoParts & { setup: Setup; photo: BoardPhoto }): JSX.Element {
  const { pictures, notice, doc, navigation } = parts;
  // Each straightening starts from the picture as it first was, so that none blurs it further.
  const [source] = useState(photo);
  const [corners, setCorners] = useState(cornersOf(source.crop));
  const [drawJumps, setDrawJumps] = useState(source.drawJumps);
  const store = useMemo(() => {
    let last = Promise.resolve();
    const save = async (moved: Corners | null, drawJumps: boolean, board: Board): Promise<void> => {
      const straight = moved && (await straighten(source, moved, board));
      const now = pictures.photos.peek().board;
      // It may have been removed meanwhile.
      if (now) await pictures.setBoard(linedUpWith({ ...now, ...straight, drawJumps }, board));
    };
    return debounce((...wanted: Parameters<typeof save>) => {
      last = last.then(() => notice.attempt(() => save(...wanted)));
    }, REST_MS);
  }, []);
  // Leaving the screen does not lose the last adjustment.
  useEffect(() => store.flush, []);

  const move = (moved: Corners): void => {
    setCorners(moved);
    if (isBoardShaped(moved)) store(moved, drawJumps, setup.board);
  };
  const draw = (isOn: boolean): void => {
    setDrawJumps(isOn);
    store.flush();
    store(null, isOn, setup.board);
    store.flush();
  };
  const trace = async (): Promise<void> => {
    draw(true);
    const isBuiltIn = setup.board.jumps.size > 0 && !isOwnBoard(setup);
    if (isBuiltIn) await doc.replaceBoard(applyEdit(setup, emptying(setup)));
    navigation.go("editor");
  };

  return (
    <>
      <CornerPicker photo={source} size={setup.board} corners={corners} onChange={move} />
      <Button kind="primary" onPress={() => notice.attempt(trace)}>
        Trace its jumps
      </Button>
      <Switch
        label={`Draw the ${snakeWord(setup.theme)}s, ladders and numbers over it`}
        hint="Either way, pieces follow the board’s own jumps."
        checked={drawJumps}
        onChange={draw}
      />
    </>
  );
}
