import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PIECE_LOOKS } from "../../core/art/pieces";
import { PIECES, type Piece } from "../../core/game/players";
import type { Pane } from "../app/pane";
import { Screen } from "../controls/parts";
import { PieceArt } from "../controls/PieceArt";
import { BoardPhotoEditor } from "./BoardPhotoEditor";
import { importPhoto } from "./import-photo";
import { SlotButtons, SlotFault } from "./SlotButtons";
import "./pictures.css";

export function PicturesScreen({ pane }: { readonly pane: Pane }): JSX.Element {
  // Ctrl+Z or a co-author may have changed what is stored since the pane opened.
  useEffect(() => void pane.attempt(async () => pane.pictures.load(await pane.store.read())), []);
  return (
    <Screen pane={pane} title="Own pictures">
      <p class="hint">
        Use any PNG or JPEG. It is kept in this workbook, so whoever gets the workbook can see it.
      </p>
      <h2>The board</h2>
      <BoardPhotoEditor pane={pane} />
      <h2>The pieces</h2>
      <ul class="bare-list stack">
        {PIECES.map((piece) => (
          <PieceRow key={piece} pane={pane} piece={piece} />
        ))}
      </ul>
    </Screen>
  );
}

function PieceRow({ pane, piece }: { readonly pane: Pane; readonly piece: Piece }): JSX.Element {
  const { pictures } = pane;
  const { label } = PIECE_LOOKS[piece];
  const photo = pictures.photos.value.pieces[piece];
  return (
    <li>
      <div class="piece-photo">
        <PieceArt pane={pane} piece={piece} />
        <span>{label}</span>
        <SlotButtons
          pane={pane}
          slot={piece}
          name={label.toLowerCase()}
          hasPhoto={Boolean(photo)}
          onFile={async (file) => pictures.setPiece(piece, await importPhoto(file, "piece"))}
          onRemove={() => pictures.remove(piece)}
        />
      </div>
      <SlotFault pane={pane} slot={piece} />
    </li>
  );
}
