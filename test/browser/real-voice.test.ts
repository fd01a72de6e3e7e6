import { expect, onTestFinished, test } from "vitest";
import { makeLink } from "../../src/core/storage/link";
import { BOARDS } from "../../src/core/table/boards";
import { servePreview } from "../../src/tools/preview/server";
import { DIST } from "../support/browser";
import { launchBrowser } from "../support/chromium";
import { removePlayer, setUp } from "../support/first-screen";
import { lacksVoice, startVoice } from "../support/real-voice";
import { press } from "./page-player";

test.skipIf(lacksVoice)("espeak-ng reads a question, the hops and the move", async () => {
  const [voice, server] = await Promise.all([startVoice(), servePreview({ dist: DIST, port: 0 })]);
  const browser = await launchBrowser(voice.launching);
  onTestFinished(async () => {
    await browser.close();
    await Promise.all([voice.stop(), server.close()]);
  });
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    window.ended = [];
    speechSynthesis.speak = (utterance) => {
      utterance.addEventListener("end", () => window.ended.push(utterance.text));
      speak(utterance);
    };
  });
  const { setup } = BOARDS.little;
  const questions = [{ text: "3 + 4 = ?", answer: "7", wrong: [], square: null, topic: "" }];
  await page.goto(
    `${server.url}play.html#${makeLink({ setup: { ...setup, rules: { ...setup.rules, ask: "every" } }, questions })}`,
  );
  await removePlayer(page, 2);
  await setUp(page, { "Read aloud": true, Dice: "Real dice" });
  const heard = () => expect.poll(() => page.evaluate(() => window.ended.join("\n")));
  await press(page, "Start game", "2");
  await heard().toMatch(/3 plus 4 equals what/);
  await page.getByLabel("Your answer").fill("7");
  await press(page, "Check");
  await heard().toMatch(/\n1\n2\n.*Player 1 moves to 2/);
  expect(voice.loudBytes()).toBeGreaterThan(10_000);
});
