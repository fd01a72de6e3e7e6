import { computed, signal, type Signal } from "@preact/signals";
import { isSameBoard } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import type { Setup } from "../../core/game/setup";
import { makeLink, parseLink, TOO_MUCH_TO_SHARE, type SharedBoard } from "../../core/storage/link";
import { namedBoardOf } from "../../core/table/picking";
import type { SetupSource } from "../../session/setup-source";
import type { Shelves } from "./shelves";

/** The board that the page plays. Only one without problems is ever put here. */
export class PageSetups implements SetupSource {
  readonly board: Signal<SharedBoard>;
  readonly lastGood = computed(() => this.board.value.setup);
  readonly questions = computed(() => this.board.value.questions);

  /** False while the browser has not taken the board. */
  readonly isKept = signal(true);
  /** Those that the browser has not taken either. */
  private unkept: string[] = [];

  constructor(
    first: SharedBoard,
    private readonly shelves: Shelves,
    private readonly shelf: string,
  ) {
    this.board = signal(first);
  }

  /** The boards that others have taken the place of, the latest first. */
  get earlier(): SharedBoard[] {
    const links = new Set([...[...this.unkept].reverse(), ...this.shelves.earlierOn(this.shelf)]);
    return [...links].map(parseLink).filter((board) => typeof board !== "string");
  }

  async forNewGame(): Promise<Setup> {
    return this.lastGood.peek();
  }

  /** Whatever of the board before, or of its questions, would be lost is kept among the earlier boards. */
  change(board: SharedBoard): void {
    const before = this.board.peek();
    this.keep(board, isLost(before, board) ? before : undefined);
    this.board.value = board;
  }

  /** Stores the board, with one that it has taken the place of. */
  keep(board: SharedBoard = this.board.peek(), earlier?: SharedBoard): void {
    const visit = { shelf: this.shelf, link: linkOf(board) };
    if (earlier) this.unkept.push(linkOf(earlier));
    const isKept = (this.isKept.value = this.shelves.keep(visit, this.unkept));
    if (isKept) this.unkept = [];
    // A reload finds it here, if nowhere else.
    history.replaceState({ ...visit, isOnlyHere: !isKept }, "");
  }
}

export function hasAllOf(questions: readonly Question[], others: readonly Question[]): boolean {
  const spell = ({ text, answer, wrong }: Question): string => [text, answer, ...wrong].join("\n");
  const all = new Set(questions.map(spell));
  return others.every((question) => all.has(spell(question)));
}

export function isLost(before: SharedBoard, after: SharedBoard): boolean {
  const isOwn =
    !namedBoardOf(before.setup) ||
    before.setup.rules.miss.length + before.setup.rules.bonus.length > 0;
  const losesBoard = isOwn && !isSameBoard(before.setup.board, after.setup.board);
  return losesBoard || !hasAllOf(after.questions, before.questions);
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
