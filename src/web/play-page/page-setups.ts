import { computed, signal, type Signal } from "@preact/signals";
import type { Setup } from "../../core/game/setup";
import { makeLink, TOO_MUCH_TO_SHARE, type SharedBoard } from "../../core/storage/link";
import type { SetupSource } from "../../session/setup-source";

/** The board that the page plays. Only one without problems is ever put here. */
export class PageSetups implements SetupSource {
  readonly board: Signal<SharedBoard>;
  readonly lastGood = computed(() => this.board.value.setup);
  readonly questions = computed(() => this.board.value.questions);

  constructor(
    first: SharedBoard,
    private readonly onChange: (link: string) => void,
  ) {
    this.board = signal(first);
  }

  async forNewGame(): Promise<Setup> {
    return this.lastGood.peek();
  }

  change(board: SharedBoard): void {
    this.onChange(linkOf(board));
    this.board.value = board;
  }
}

export function linkOf(board: SharedBoard): string {
  const link = makeLink(board);
  if (!link) throw new Error(TOO_MUCH_TO_SHARE);
  return link;
}

/** Whoever adds questions means them to be asked. */
export function withAsking(setup: Setup): Setup {
  return setup.rules.ask === "never"
    ? { ...setup, rules: { ...setup.rules, ask: "every" } }
    : setup;
}
