import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PIECES, type Piece } from "../../core/game/players";
import { inEnglish, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Screen } from "../controls/parts";
import { PieceArt } from "../controls/art";
import { BoardPhotoEditor } from "./BoardPhotoEditor";
import { importPhoto } from "./import-photo";
import { SlotButtons, SlotFault, type SlotParts } from "./SlotButtons";
import "./pictures.css";

export function PicturesScreen(
  parts: SlotParts & Uses<"navigation" | "store" | "doc">,
): JSX.Element {
  const { navigation, notice, pictures, store } = parts;
  // A co-author may have changed what is stored since the pane opened.
  useEffect(() => void notice.attempt(async () => pictures.load(await store.read())), []);
  return (
    <Screen onBack={() => navigation.back()} title="Own pictures">
      <p class="hint">
        Use any PNG or JPEG. It is kept in this {parts.doc.keptIn}, so whoever opens the{" "}
        {parts.doc.keptIn} can see it.
      </p>
      <h2>The board</h2>
      <BoardPhotoEditor {...parts} />
      <h2>The pieces</h2>
      <ul class="bare-list stack">
        {PIECES.map((piece) => (
          <PieceRow key={piece} {...parts} piece={piece} />
        ))}
      </ul>
    </Screen>
  );
}

function PieceRow({ piece, ...parts }: SlotParts & { readonly piece: Piece }): JSX.Element {
  const { pictures } = parts;
  const label = inEnglish(() => say(piece));
  const photo = pictures.photos.value.pieces[piece];
  return (
    <li>
      <div class="piece-photo">
        <PieceArt {...parts} piece={piece} />
        <span>{label}</span>
        <SlotButtons
          {...parts}
          slot={piece}
          name={label.toLowerCase()}
          hasPhoto={Boolean(photo)}
          onFile={async (file) => pictures.setPiece(piece, await importPhoto(file, "piece"))}
          onRemove={() => pictures.remove(piece)}
        />
      </div>
      <SlotFault {...parts} slot={piece} />
    </li>
  );
}
