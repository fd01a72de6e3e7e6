import { effect } from "@preact/signals";
import { render } from "preact";
import { carriedPictures } from "../../core/storage/one-file";
import { say } from "../../core/text/say";
import { followTheme, BROWSER, hearErrors } from "../../ui/shell/browser";
import { startLanguage } from "../../ui/shell/language-choice";
import { explain } from "../../ui/shell/notice";
import { keepOffline } from "./offline";
import { PageApp } from "./PageApp";
import { BoardStorage } from "./board-storage";
import { Visits } from "./visits";

const root = document.getElementById("root") ?? document.body;
// Taken before anything is drawn, so that no name is in a copy of the file.
const ownText = document.querySelector("script[src]")
  ? null
  : `<!doctype html>${document.documentElement.outerHTML}`;
const carried = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name=updown-${name}]`)?.content ?? "";
const own = { link: carried("board"), pictures: carriedPictures(carried("pictures")) };

const visits = new Visits(BROWSER, new BoardStorage(() => localStorage), ownText, own);

function report(error: unknown): void {
  const parts = visits.current.peek();
  if (parts && typeof parts !== "string") parts.notice.report(error);
  else root.textContent = explain(error);
}

hearErrors(report);
addEventListener("popstate", () => void visits.follow());
followTheme();

let isUntouched = true;
for (const type of ["pointerdown", "keydown", "click", "drop"])
  addEventListener(type, () => (isUntouched = false), true);
// A private window, a plain http address or a lost network leaves the page as it is, online.
if (!ownText) keepOffline(() => isUntouched).catch(() => undefined);
void startLanguage(navigator.languages).then(() => {
  effect(() => void (document.title = say("pageTitle")));
  root.replaceChildren();
  render(<PageApp visits={visits} />, root);
  return visits.follow();
});
