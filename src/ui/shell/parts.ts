import type { Game } from "../../core/game/game";
import type { Random } from "../../core/game/random";
import type { Extent } from "../../core/scene/layout";
import type { SoundAndMotion } from "../../session/animator";
import type { GameDocument, Reports } from "../../session/document";
import { makePlay, type Play, type PlayHost } from "../../session/play";
import { Navigation } from "./navigation";
import { Notice } from "./notice";

/** What the screens need from the browser. Tests and the benchmark bring their own. */
export interface Device extends SoundAndMotion {
  readonly random: Random;
  /** In pixels. */
  readonly screen?: Extent;
}

/** All that a host must provide for the screens. */
export interface Host extends PlayHost {
  readonly doc: GameDocument;
  readonly reports: Reports;
}

/** What the screens have, on any host. */
export interface Parts extends Play, Pick<Host, "doc" | "reports"> {
  readonly device: Device;
  readonly navigation: Navigation;
  readonly notice: Notice;
}

/** A view names the parts that it uses, and can reach no others. */
export type Uses<Part extends keyof Parts> = Pick<Parts, Part>;

/** With the game as the screen tells it. */
export type PlayProps<Part extends keyof Parts> = Uses<Part> & { readonly game: Game };

export function makeParts(host: Host, device: Device): Parts {
  const notice = new Notice();
  const navigation: Navigation = new Navigation(() => play.session.running.value !== null);
  const screens = {
    isPlayShown: () => navigation.screen.value === "play",
    showPlay: () => navigation.go("play"),
  };
  const play = makePlay(host, screens, device);
  navigation.screen.subscribe((screen) => {
    notice.show(null);
    if (screen !== "play") void play.session.stopSpinning();
  });
  return { ...play, doc: host.doc, reports: host.reports, device, navigation, notice };
}

export function showFirstScreen({ navigation, autosave }: Parts): void {
  navigation.go(autosave.last.value?.isFinished === false ? "menu" : "setup");
}
