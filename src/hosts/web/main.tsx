import { effect } from "@preact/signals";
import { render } from "preact";
import { say } from "../../core/text/say";
import { freshRandom } from "../../session/fresh-random";
import { followTheme } from "../../ui/shell/colour-scheme";
import { startLanguage } from "../../ui/shell/language-choice";
import { explain } from "../../ui/shell/notice";
import { playSound } from "../../ui/shell/sound";
import "../../ui/controls/base.css";
import "../../ui/controls/controls.css";
import { PageApp } from "./PageApp";
import { Shelves } from "./shelves";
import { Visits } from "./visits";

const root = document.getElementById("root") ?? document.body;
// Taken before anything is drawn, so that no name is in a copy of the file.
const ownText = document.querySelector("script[src]")
  ? null
  : `<!doctype html>${document.documentElement.outerHTML}`;
const ownLink = document.querySelector<HTMLMetaElement>("meta[name=updown-board]")?.content ?? "";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const device = { playSound, random: freshRandom, prefersStillness: () => stillness.matches };
const visits = new Visits(device, new Shelves(() => localStorage), ownText, ownLink);

function report(error: unknown): void {
  const parts = visits.current.peek();
  if (parts && typeof parts !== "string") parts.notice.report(error);
  else root.textContent = explain(error);
}

// An event with no error is the browser's own remark, such as that of a ResizeObserver.
addEventListener("error", ({ error }) => error && report(error));
addEventListener("unhandledrejection", ({ reason }) => report(reason));
addEventListener("popstate", () => void visits.follow());
followTheme(undefined);
void startLanguage(navigator.languages).then(() => {
  effect(() => void (document.title = say("pageTitle")));
  root.replaceChildren();
  render(<PageApp visits={visits} />, root);
  return visits.follow();
});
