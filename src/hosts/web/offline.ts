import { delay } from "es-toolkit";

/** Each open tab holds it, shared. */
const TAB_LOCK = "UpDown.tab";
const LOOK_MS = 1000;

/**
 * Keeps a copy of the page for when there is no network. A newer copy waits until a page opens with
 * no other beside it, and has not been touched: taking it over deletes the code that older ones need.
 */
export async function keepOffline(isUntouched: () => boolean): Promise<void> {
  const { serviceWorker, locks } = navigator;
  void locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => undefined));
  // The scope takes in play.html and its folder, and leaves the add-in's pages alone.
  const registration = await serviceWorker.register("offline.js", { scope: "./play" });
  // With no network it cannot look, but a copy may be waiting from last time.
  registration.update().catch(() => undefined);
  const isAlone = async (): Promise<boolean> =>
    ((await locks.query()).held ?? []).filter(({ name }) => name === TAB_LOCK).length === 1;
  const fetched = (): number => performance.getEntriesByType("resource").length;
  while (isUntouched()) {
    const before = fetched();
    await delay(LOOK_MS);
    // The change waits for the older copy to be idle, so it is asked for only while nothing is fetched.
    if (document.readyState !== "complete" || fetched() !== before) continue;
    const { waiting } = registration;
    if (waiting && serviceWorker.controller && (await isAlone()) && isUntouched()) {
      serviceWorker.addEventListener("controllerchange", () => location.reload());
      return waiting.postMessage({ type: "SKIP_WAITING" });
    }
  }
}
