import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { diePicture } from "../../../core/art/dice";
import { legendPicture } from "../../../core/art/legend";
import { piecePicture } from "../../../core/art/pieces";
import { say } from "../../../core/text/say";
import { Art } from "../../../ui/controls/parts";
import { Wordmark } from "../../../ui/controls/TopBar";
import type { UsesPane } from "../parts";
import "./title.css";

const TITLE_MS = 2200;
const SEEN_KEY = "UpDown.titleSeen";

/** Notes on this computer that the title has been seen, and tells whether it had been before. */
function noteSeen(): boolean {
  try {
    const wasSeen = localStorage.getItem(SEEN_KEY) !== null;
    localStorage.setItem(SEEN_KEY, "1");
    return wasSeen;
  } catch {
    // Excel on the web may deny a frame its storage.
    return false;
  }
}

/** Whether the title is showing, and how to end it. A returning player never sees it. */
export function useTitle({
  navigation,
  isKnown,
}: UsesPane<"navigation" | "isKnown">): [boolean, () => void] {
  const [isOver, setOver] = useState(noteSeen);
  return [!isOver && navigation.screen.value !== "opening" && !isKnown.value, () => setOver(true)];
}

export function Title({ onEnd }: { readonly onEnd: () => void }): JSX.Element {
  useLayoutEffect(() => {
    const timer = setTimeout(onEnd, TITLE_MS);
    const skip = (event: KeyboardEvent): void => {
      // Or the same key would press the first button of the next screen.
      event.preventDefault();
      onEnd();
    };
    document.addEventListener("keydown", skip, true);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("keydown", skip, true);
    };
  }, []);
  return (
    <div class="title" onClick={onEnd}>
      <div class="title-art">
        <Art class="title-ladder" picture={legendPicture("jungle", "ladder")} alt="" />
        <Art class="title-die" picture={diePicture(5, 6)} alt="" />
        <Art class="title-snake" picture={legendPicture("jungle", "snake")} alt="" />
        <Art class="title-piece" picture={piecePicture("frog")} alt="" />
      </div>
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      <p>{say("tagline")}</p>
      <p class="hint">{say("pressAnyKey")}</p>
    </div>
  );
}
