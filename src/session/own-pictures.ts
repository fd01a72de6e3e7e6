import { batch, signal } from "@preact/signals";
import type { BoardPhoto, Photo, Photos } from "../core/art/photo";
import {
  pictureEntries,
  pictureKey,
  pictureText,
  readPictures,
  type PictureSlot,
  type StoredPictures,
} from "../core/storage/pictures";
import type { SaveStore } from "./save-store";

/** The user's own pictures, as the store holds them. */
export class OwnPictures {
  readonly photos = signal<Photos>({ board: null, pieces: {} });
  /** Stored pictures that cannot be used. They stay in the store until the user removes them. */
  readonly faults = signal<StoredPictures["faults"]>({});
  /** As they are stored, by key. */
  texts: ReadonlyMap<string, string> = new Map();

  constructor(private readonly store: Pick<SaveStore, "change">) {}

  get hasAny(): boolean {
    const { board, pieces, faces } = this.photos.value;
    return !!board || Object.keys({ ...pieces, ...faces }).length > 0;
  }

  /** Takes all that is stored. The signals change only if the pictures have. */
  load(entries: ReadonlyMap<string, string>): void {
    const texts = pictureEntries(entries);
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

  setPiece(slot: Exclude<PictureSlot, "board">, photo: Photo): Promise<void> {
    return this.write(slot, pictureText(photo));
  }

  /** Stores pictures that came with a file, in the place of those for the same use. */
  async takeIn(entries: ReadonlyMap<string, string>): Promise<void> {
    await this.store.change([...entries]);
    this.load(new Map([...this.texts, ...entries]));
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
