import { expect } from "vitest";
import { Narrator } from "../../src/session/voice/narrator";
import { wait } from "./fake-time";

/** A voice that takes so long over each line. `cut` are the lines that it did not finish. */
export function listen({ pane }, milliseconds = 600, onLine = () => undefined) {
  const [heard, cut]: string[][] = [[], []];
  let current = null;
  const narrator = new Narrator(pane, {
    speak(text, onEnd) {
      expect(current, `"${text}" is queued behind another line`).toBeNull();
      heard.push(text);
      onLine();
      current = { text, onEnd, timer: setTimeout(() => ((current = null), onEnd()), milliseconds) };
    },
    cancel() {
      if (!current) return;
      cut.push(current.text);
      clearTimeout(current.timer);
      setTimeout(current.onEnd, 5);
      current = null;
    },
  });
  const all = async () => {
    await wait(20_000);
    return heard.splice(0);
  };
  return { narrator, heard, cut, all };
}
