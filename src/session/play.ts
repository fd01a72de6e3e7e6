import type { AnswerWay } from "../core/game/prompt";
import type { Random } from "../core/game/random";
import type { Extent } from "../core/scene/layout";
import { Animator, type SoundAndMotion } from "./animator";
import { Autosave } from "./autosave";
import type { BoardView } from "./board-view";
import { Dialogs } from "./dialogs";
import type { SetupSource } from "./document";
import { Drawing } from "./drawing";
import { Games } from "./games";
import type { OwnPictures } from "./own-pictures";
import { Prediction } from "./prediction";
import { LivePreferences } from "./preferences";
import type { SaveStore } from "./save-store";
import { Session } from "./session";

/** All that a place must offer for games to be played there. */
export interface PlayHost {
  readonly view: BoardView;
  readonly store: SaveStore;
  readonly doc: SetupSource;
  /** Holds until one is chosen. */
  readonly usualAnswerWay?: AnswerWay;
}

/** The screens, as far as play needs to know them. */
export interface PlayScreens {
  /** BOTs wait while this is false. It may read signals. */
  isPlayShown(): boolean;
  showPlay(): void;
}

export interface Play {
  readonly store: SaveStore;
  readonly dialogs: Dialogs;
  readonly preferences: LivePreferences;
  readonly pictures: OwnPictures;
  readonly autosave: Autosave;
  readonly drawing: Drawing;
  readonly animator: Animator;
  readonly session: Session;
  readonly games: Games;
  readonly prediction: Prediction;
}

/** Joins up the parts that run games. */
export function makePlay(
  { view, store, doc: setups, usualAnswerWay }: PlayHost,
  screens: PlayScreens,
  device: SoundAndMotion & { readonly random: Random; readonly screen?: Extent },
): Play {
  const dialogs = new Dialogs();
  const preferences = new LivePreferences(store, setups.isForPupils ? "pupil" : usualAnswerWay);
  const { pictures } = setups;
  const autosave = new Autosave(store);
  const drawing = new Drawing(view, preferences, pictures, setups.questions, device.screen);
  const animator = new Animator(drawing, preferences, device);
  const parts = { store, dialogs, preferences, pictures, autosave, drawing, animator };
  const session = new Session({
    ...parts,
    setups,
    random: device.random,
    isWatched: () => screens.isPlayShown() && !dialogs.current.value,
  });
  const games = new Games({ ...parts, session, setups, onEnter: screens.showPlay });
  return { ...parts, session, games, prediction: new Prediction(preferences) };
}

/** Takes in what the store keeps, and gives it. */
export async function loadPlay({
  store,
  preferences,
  pictures,
  autosave,
}: Play): Promise<Map<string, string>> {
  const entries = await store.read();
  preferences.load(entries);
  pictures.load(entries);
  await autosave.load(entries);
  return entries;
}
