import { signal } from "@preact/signals";
import { createContext } from "preact";

/** The element in the pane whose chart the big screen shows. */
export interface ProjectedChart {
  readonly title: string;
  readonly element: Element;
}

/** All that the first load holds of the big screen. */
export class BigScreen {
  readonly state = signal<"closed" | "opening" | "open">("closed");
  /** Shown in the game's place. */
  readonly chart = signal<ProjectedChart | null>(null);
  /** Set while it is open. */
  close: () => void = () => undefined;

  /** `launch` ends once it is open, or has told the user why not. */
  constructor(private readonly launch: () => Promise<unknown>) {}

  async open(): Promise<void> {
    if (this.state.value !== "closed") return;
    this.state.value = "opening";
    await this.launch();
    if (this.state.peek() === "opening") this.noteClosed();
  }

  noteClosed(): void {
    this.state.value = "closed";
    this.chart.value = null;
    this.close = () => undefined;
  }
}

/** Null where there is no Office to open one. */
export const BigScreenContext = createContext<BigScreen | null>(null);
