import { batch, effect, signal } from "@preact/signals";
import type { ReadonlySignal } from "@preact/signals";
import { fits, linedUpWith, type BoardPhoto, type Photo, type Photos } from "../core/art/photo";
import type { Piece } from "../core/game/players";
import type { Setup } from "../core/game/setup";
import {
  PICTURE_KEY_PREFIX,
  pictureKey,
  pictureText,
  readPictures,
  type PictureSlot,
  type StoredPictures,
} from "../core/storage/pictures";
import { ignoreHostError } from "./host-error";
import type { SaveStore } from "./save-store";

/** The user's own pictures, as the store holds them. */
export class OwnPictures {
  readonly photos = signal<Photos>({ board: null, pieces: {} });
  /** Stored pictures that cannot be used. They stay in the workbook until the user removes them. */
  readonly faults = signal<StoredPictures["faults"]>({});
  private texts = new Map<string, string>();

  constructor(
    private readonly store: Pick<SaveStore, "change">,
    setups?: { readonly lastGood: ReadonlySignal<Setup | null> },
  ) {
    // An older picture that shows its own jumps does not say which: it is taken for the first board that it meets.
    effect(() => {
      const [photo, board] = [this.photos.value.board, setups?.lastGood.value?.board];
      if (!photo || !board || photo.drawJumps || photo.jumps || !fits(photo, board)) return;
      this.photos.value = { ...this.photos.peek(), board: linedUpWith(photo, board) };
      this.setBoard(linedUpWith(photo, board)).catch(ignoreHostError);
    });
  }

  get hasAny(): boolean {
    const { board, pieces } = this.photos.value;
    return !!board || Object.keys(pieces).length > 0;
  }

  /** Takes all that is stored. The signals change only if the pictures have. */
  load(entries: ReadonlyMap<string, string>): void {
    const texts = new Map([...entries].filter(([key]) => key.startsWith(PICTURE_KEY_PREFIX)));
    const isKnown = ([key, text]: [string, string]): boolean => this.texts.get(key) === text;
    if (texts.size === this.texts.size && [...texts].every(isKnown)) return;
    this.texts = texts;
    const { photos, faults } = readPictures(texts);
    batch(() => {
      this.photos.value = photos;
      this.faults.value = faults;
    });
  }

  setBoard(photo: BoardPhoto): Promise<void> {
    return this.write("board", pictureText(photo));
  }

  setPiece(piece: Piece, photo: Photo): Promise<void> {
    return this.write(piece, pictureText(photo));
  }

  remove(slot: PictureSlot): Promise<void> {
    return this.write(slot, null);
  }

  private async write(slot: PictureSlot, text: string | null): Promise<void> {
    const key = pictureKey(slot);
    await this.store.change([[key, text]]);
    const texts = new Map(this.texts);
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    this.load(texts);
  }
}
