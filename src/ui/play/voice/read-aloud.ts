import { effect, untracked } from "@preact/signals";
import { Narrator } from "../../../session/voice/narrator";
import type { Uses } from "../../shell/parts";
import { isOn } from "../../controls/keys";
import { localVoice, speechOf } from "../../controls/speech";

export type VoiceParts = Uses<"session" | "animator" | "preferences">;

/** Reads the game aloud, whenever there is a voice for it, until the signal is aborted. */
export function readAloud(parts: VoiceParts, signal: AbortSignal): void {
  if (signal.aborted) return;
  const stop = effect(() => {
    const voice = localVoice.value;
    if (!voice) return;
    const speech = speechOf(voice);
    const narrator = untracked(() => new Narrator(parts, speech));
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // An iPad stays silent until something has been spoken during a tap.
    addEventListener("click", () => speech.speak("", () => undefined), { ...options, once: true });
    addEventListener("keydown", (event) => isSkip(event) && narrator.letBotGo(), options);
    return () => {
      listening.abort();
      narrator.stop();
    };
  });
  signal.addEventListener("abort", stop);
}

function isSkip(event: KeyboardEvent): boolean {
  return event.key === " " && !event.repeat && !isOn(event, "input");
}
