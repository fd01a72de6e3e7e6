import { debounce } from "es-toolkit";
import * as v from "valibot";
import { SCREEN_NAMES } from "../../ui/shell/navigation";
import type { Trail } from "../../ui/shell/navigation";
import type { Uses } from "../../ui/shell/parts";

const STATE = v.object({
  trail: v.pipe(v.array(v.nullable(v.picklist(SCREEN_NAMES))), v.minLength(1)),
});

function trailInHistory(): Trail | null {
  const state: unknown = history.state;
  return v.is(STATE, state) ? state.trail : null;
}

/** Adds to what the tab's present entry holds. */
export function noteInHistory(notes: object): void {
  history.replaceState({ ...history.state, ...notes }, "");
}

/**
 * Gives each screen of the trail an entry in the tab's history, so that the browser's Back goes
 * back a screen. The entries before one are those of its own trail.
 */
export class TrailHistory {
  /** `history.go` ends only with a later event, and nothing may be added until then. */
  private isTravelling = false;
  /** A step closes only as its screen is drawn again. */
  private readonly mirrorSoon = debounce(() => this.mirror(), 0);
  private readonly unfollow: () => void;

  constructor(private readonly parts: Uses<"navigation">) {
    noteInHistory({ trail: parts.navigation.trail.peek() });
    this.unfollow = parts.navigation.trail.subscribe(() => this.mirrorSoon());
  }

  /** The tab has come to another of this board's entries. */
  hear(): void {
    const trail = trailInHistory();
    if (trail && !this.isTravelling) this.parts.navigation.follow(trail);
    this.isTravelling = false;
    this.mirrorSoon();
  }

  stop(): void {
    this.unfollow();
    this.mirrorSoon.cancel();
  }

  private mirror(): void {
    if (this.isTravelling) return;
    const [held, wanted] = [trailInHistory() ?? [], this.parts.navigation.trail.peek()];
    const differs = held.findIndex((place, at) => place !== wanted[at]);
    const kept = differs < 0 ? held.length : differs;
    // An entry that differs is written over, unless there is nothing to put in its place.
    const last = Math.min(held.length, kept + 1, wanted.length);
    if (last < held.length) {
      this.isTravelling = true;
      return history.go(last - held.length);
    }
    noteInHistory({ trail: wanted.slice(0, last) });
    for (let length = last + 1; length <= wanted.length; length++) {
      history.pushState({ ...history.state, trail: wanted.slice(0, length) }, "");
    }
  }
}
