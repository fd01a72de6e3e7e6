import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PromptParts } from "../../../session/prompt";
import { Narrator } from "../../../session/voice/narrator";
import { isOn } from "../../controls/keys";
import { localVoice, speechOf, wakeVoice } from "../../controls/speech";

/** Reads the game aloud, if that is wanted, for as long as the screen that asks for it lasts. */
export function useVoice(parts: PromptParts): void {
  const chosen = parts.preferences.current.value;
  const isWanted = chosen.readAloud && !chosen.muted;
  useEffect(() => (isWanted ? readAloud(parts) : undefined), [isWanted]);
}

function readAloud(parts: PromptParts): () => void {
  return effect(() => {
    const voice = localVoice.value;
    if (!voice) return;
    const speech = speechOf(voice);
    const narrator = untracked(() => new Narrator(parts, speech));
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("click", () => wakeVoice(voice), { ...options, once: true });
    addEventListener("keydown", (event) => isSkip(event) && narrator.letBotGo(), options);
    return () => {
      listening.abort();
      narrator.stop();
    };
  });
}

function isSkip(event: KeyboardEvent): boolean {
  return event.key === " " && !event.repeat && !isOn(event, "input");
}
