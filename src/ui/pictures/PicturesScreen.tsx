import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { diePicture } from "../../core/art/dice";
import type { Photo } from "../../core/art/photo";
import { PIECES } from "../../core/game/players";
import { PICTURED_FACES, type PictureSlot } from "../../core/storage/pictures";
import { inEnglish, say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Art, Screen } from "../controls/parts";
import { PieceArt } from "../controls/art";
import { BoardPhotoEditor } from "./BoardPhotoEditor";
import { importPhoto } from "./import-photo";
import { SlotButtons, SlotFault, type SlotParts } from "./SlotButtons";
import "./pictures.css";

export function PicturesScreen(
  parts: SlotParts & Uses<"navigation" | "store" | "doc">,
): JSX.Element {
  const { notice, pictures, store } = parts;
  const { pieces, faces = {} } = pictures.photos.value;
  // A co-author may have changed what is stored since the pane opened.
  useEffect(() => void notice.attempt(async () => pictures.load(await store.read())), []);
  return (
    <Screen title="Own pictures">
      <p class="hint">
        Use any PNG or JPEG. It is kept in this {parts.doc.keptIn}, so whoever opens the{" "}
        {parts.doc.keptIn} can see it.
      </p>
      <h2>The board</h2>
      <BoardPhotoEditor {...parts} />
      <h2>The pieces</h2>
      <ul class="bare-list stack">
        {PIECES.map((piece) => (
          <SlotRow
            key={piece}
            {...parts}
            slot={piece}
            use="piece"
            label={inEnglish(() => say(piece))}
            photo={pieces[piece]}
          >
            <PieceArt {...parts} piece={piece} />
          </SlotRow>
        ))}
      </ul>
      <h2>The die</h2>
      <p class="hint">For a die of up to six faces. Each keeps its number in a corner.</p>
      <ul class="bare-list stack">
        {PICTURED_FACES.map((face) => (
          <SlotRow
            key={face}
            {...parts}
            slot={`die${face}`}
            use="face"
            label={`Face ${face}`}
            photo={faces[face]}
          >
            <Art class="piece" picture={diePicture(face, PICTURED_FACES.length, faces)} alt="" />
          </SlotRow>
        ))}
      </ul>
    </Screen>
  );
}

interface SlotRowProps extends SlotParts {
  readonly slot: Exclude<PictureSlot, "board">;
  readonly use: "piece" | "face";
  readonly label: string;
  readonly photo?: Photo;
  readonly children: JSX.Element;
}

function SlotRow({ slot, use, label, photo, children, ...parts }: SlotRowProps): JSX.Element {
  const { pictures } = parts;
  return (
    <li>
      <div class="piece-photo">
        {children}
        <span>{label}</span>
        <SlotButtons
          {...parts}
          slot={slot}
          name={label.toLowerCase()}
          hasPhoto={Boolean(photo)}
          onFile={async (file) => pictures.setPiece(slot, await importPhoto(file, use))}
          onRemove={() => pictures.remove(slot)}
        />
      </div>
      <SlotFault {...parts} slot={slot} />
    </li>
  );
}
