import { computed, signal } from "@preact/signals";
import { language } from "../../core/text/say";
import type { Speech } from "../../session/voice/speaker";

// Some of Office's web views have none.
const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const voices = signal(synthesis?.getVoices() ?? []);
// Before Safari 16 it has no addEventListener.
if (synthesis) synthesis.onvoiceschanged = () => (voices.value = synthesis.getVoices());

/** A voice of the current language that is on this device. Any other would send names to a server. */
export const localVoice = computed(() => {
  const { tag, locale } = language.value;
  const usable = voices.value.filter(
    ({ localService, lang }) => localService && lang.toLowerCase().split(/[-_]/)[0] === tag,
  );
  return (
    usable.find((voice) => voice.default) ?? usable.find(({ lang }) => lang === locale) ?? usable[0]
  );
});

export function speechOf(voice: SpeechSynthesisVoice): Speech {
  return {
    speak(text, onEnd) {
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, onend: onEnd, onerror: onEnd });
      speechSynthesis.speak(utterance);
    },
    cancel: () => speechSynthesis.cancel(),
  };
}

/** An iPad stays silent until something has been spoken during a tap. An empty text would leave Linux's voices mute. */
export function wakeVoice(voice: SpeechSynthesisVoice): void {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance("."), { voice, volume: 0 }));
}
