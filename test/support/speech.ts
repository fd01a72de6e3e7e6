import type { Frame, Page } from "playwright-core";

// As text, as it runs in every frame before the page does.
const FAKE = `
  let voices = [];
  let current = null;
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const synthesis = {
    getVoices: () => voices,
    speak(utterance) {
      if (utterance.volume === 0) return;
      heard.push(utterance.voice.name + ": " + utterance.text);
      current = utterance;
      if (!window.isStuck) setTimeout(() => current === utterance && ((current = null), utterance.onend()), 40);
    },
    cancel() {
      if (current) heard.push("cut");
      current = null;
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.giveVoices = (given) => ((voices = given), synthesis.onvoiceschanged?.());
`;

export const VOICES = {
  remote: { name: "Remote", lang: "en-GB", localService: false, default: true },
  german: { name: "German", lang: "de-DE", localService: true },
  local: { name: "Local", lang: "en_US", localService: true },
};

/** A `speechSynthesis` that has no voices until it is given some. */
export const fakeSpeech = (page: Page) => page.addInitScript(FAKE);

export const giveVoices = (frame: Frame, voices: object[]) =>
  frame.evaluate(`giveVoices(${JSON.stringify(voices)})`);

/** Each line as "voice: text", and "cut" where one was cut off. */
export const heardIn = (frame: Frame) => frame.evaluate<string[]>("heard");
