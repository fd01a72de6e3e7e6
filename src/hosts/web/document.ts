import { batch, computed, signal, type Signal } from "@preact/signals";
import { isSameBoard } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { MAX_QUESTIONS, type Question } from "../../core/quiz/question";
import { makeLink, parseLink, TOO_MUCH_TO_SHARE, type SharedBoard } from "../../core/storage/link";
import { applyEdit, editFault, type BoardEdit } from "../../core/table/board-edit";
import { TranslatedError } from "../../core/text/say";
import { findFault, readingOf } from "../../core/table/check-setup";
import { isOwnBoard, likelyAskOn, pickUnder } from "../../core/table/picking";
import type { Reading } from "../../core/table/read";
import { isSameSetup, settingsOf } from "../../core/table/settings";
import type { GameDocument, KeptBoard } from "../../session/document";
import { OwnPictures } from "../../session/own-pictures";
import type { SaveStore } from "../../session/save-store";
import { historyStateOf, type BoardStorage, type Visit } from "./board-storage";
import { noteInHistory } from "./trail-history";

/** The document as a browser keeps it. There are no cells in which to mend a problem, so a change that makes one is refused, but for a trap in a board that is being made. */
export class PageDocument implements GameDocument {
  readonly keptIn = "browser";
  readonly board: Signal<SharedBoard>;
  readonly lastGood: Signal<Setup | null>;
  readonly reading = computed(() => readingOf(this.board.value.setup));
  readonly previous = signal<Setup | null>(null);
  readonly questions = computed(() => this.board.value.questions);
  readonly questionReading = computed(() => ({
    questions: this.questions.value,
    problems: [],
    notes: [],
  }));
  readonly lacksQuestions = signal(false);
  readonly earlierStamp = computed(() => this.board.value);
  readonly pictures: OwnPictures;
  readonly isForPupils: boolean;

  /** False while the browser has not taken the board. */
  readonly isKept = signal(true);
  /** Those that the browser has not taken either. */
  private unkept: string[] = [];
  private visit: Visit | null = null;

  constructor(
    first: SharedBoard,
    private readonly boards: BoardStorage,
    private readonly boardId: string,
    store: SaveStore,
  ) {
    this.board = signal(first);
    this.isForPupils = !!first.isForPupils;
    this.lastGood = signal(this.playable());
    this.pictures = new OwnPictures(store);
  }

  async forNewGame(): Promise<Setup | null> {
    return this.playable();
  }

  async refresh(): Promise<Reading> {
    return this.reading.peek();
  }

  async saveSettings(setup: Setup): Promise<void> {
    const { name } = this.board.peek().setup.board;
    const named = applyEdit(setup, { name });
    const [trap] = this.playable() && !findFault(named) ? readingOf(named).problems : [];
    if (trap) throw new Error(`Not changed. ${trap.message}`);
    this.change({ setup: named });
  }

  async edit(edit: BoardEdit): Promise<void> {
    const { setup } = this.board.peek();
    const fault = editFault(setup, edit);
    if (fault) throw new TranslatedError(fault);
    this.change({ setup: applyEdit(setup, edit) }, false);
  }

  async replaceBoard(board: Setup): Promise<string | null> {
    const { setup, misfit } = pickUnder(this.reading.peek().settings, board);
    this.change({ setup });
    return misfit && `Your rules cannot be played on this board. ${misfit} So it has its own.`;
  }

  async earlierBoards(): Promise<KeptBoard[]> {
    const present = this.board.peek();
    const links = new Set([...[...this.unkept].reverse(), ...this.boards.earlierOn(this.boardId)]);
    return [...links]
      .reverse()
      .map(parseLink)
      .filter((board) => typeof board !== "string")
      .flatMap(({ setup, questions }) => {
        const isPresent = hasAllOf(present.questions, questions);
        const isNamedAlike = setup.board.name === present.setup.board.name;
        if (isPresent && isNamedAlike && isSameSetup(setup, present.setup)) return [];
        const restore = async (): Promise<void> =>
          this.change(isPresent ? { setup } : { setup, questions });
        return { setup, questions, restore };
      });
  }

  async addQuestions(more: readonly Question[]): Promise<number> {
    const questions = this.questions.peek();
    const known = new Set(questions.map(({ text }) => text));
    const fresh = more.filter(({ text }) => !known.has(text));
    await this.replaceQuestions([...questions, ...fresh]);
    return fresh.length;
  }

  async replaceQuestions(questions: readonly Question[]): Promise<void> {
    this.change(withAsking({ setup: this.board.peek().setup, questions }));
  }

  /** Whatever of the board before, or of its questions, would be lost is kept among the earlier boards. */
  change(changes: Partial<SharedBoard>, keepsOld: boolean = true): void {
    const before = this.board.peek();
    const board = { ...before, ...changes };
    const fault = findQuestionFault(board) ?? findFault(board.setup);
    if (fault) throw new Error(`Not changed. ${fault}`);
    this.keep(board, keepsOld && isLost(before, board) ? before : undefined);
    const { offset, theme } = board.setup;
    if (!isSameSetup({ ...before.setup, offset, theme }, board.setup))
      this.previous.value = before.setup;
    batch(() => {
      this.board.value = board;
      this.lastGood.value = this.playable() ?? this.lastGood.peek();
    });
  }

  private playable(): Setup | null {
    const { setup, problems } = this.reading.peek();
    return problems.length > 0 ? null : setup;
  }

  /** Stores the board, with one that it has taken the place of. */
  keep(board: SharedBoard = this.board.peek(), earlier?: SharedBoard): void {
    const visit = { boardId: this.boardId, link: linkOf(board) };
    if (earlier) this.unkept.push(linkOf(earlier));
    const isKept = (this.isKept.value = this.boards.keep(visit, this.unkept, !this.isForPupils));
    if (isKept) this.unkept = [];
    this.visit = { ...visit, isOnlyHere: !isKept };
    this.noteVisit();
  }

  /** A reload finds the board in the tab's history, if nowhere else. */
  noteVisit(): void {
    if (this.visit) noteInHistory(historyStateOf(this.visit));
  }
}

function findQuestionFault({ setup, questions }: SharedBoard): string | undefined {
  if (setup.rules.ask !== "never" && questions.length === 0)
    return "There are no questions to ask. Add some under Questions, in the menu.";
  return questions.length > MAX_QUESTIONS ? "That would be too many questions." : undefined;
}

function hasAllOf(questions: readonly Question[], others: readonly Question[]): boolean {
  const spell = ({ text, answer, wrong }: Question): string => [text, answer, ...wrong].join("\n");
  const all = new Set(questions.map(spell));
  return others.every((question) => all.has(spell(question)));
}

export function isLost(before: SharedBoard, after: SharedBoard): boolean {
  const [old, now] = [before.setup.board, after.setup.board];
  const losesBoard = isOwnBoard(before.setup) && (!isSameBoard(old, now) || old.name !== now.name);
  return losesBoard || !hasAllOf(after.questions, before.questions);
}

export function linkOf(board: SharedBoard): string {
  const link = makeLink(board);
  if (!link) throw new Error(TOO_MUCH_TO_SHARE);
  return link;
}

/** Whoever adds questions means them to be asked. */
export function withAsking({ setup, questions }: SharedBoard): SharedBoard {
  const { rules } = setup;
  const ask = rules.ask === "never" ? likelyAskOn(settingsOf(setup), questions) : rules.ask;
  return { setup: { ...setup, rules: { ...rules, ask } }, questions };
}
