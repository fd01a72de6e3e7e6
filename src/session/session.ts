import { batch, computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isEqual, xor } from "es-toolkit";
import type { Clock } from "../core/game/clock";
import type { Throw } from "../core/game/dice";
import { applyAction } from "../core/game/actions";
import {
  history,
  isUnattended,
  playerAt,
  undoRoll,
  waitsForEveryone,
  type Game,
  type Ruling,
} from "../core/game/game";
import type { GamePress } from "../core/game/prompt";
import { applyPress } from "../core/game/prompt";
import type { Random } from "../core/game/random";
import type { Setup } from "../core/game/setup";
import { askingsOf } from "../core/quiz/askings";
import type { Question } from "../core/quiz/question";
import { whoAttends } from "../core/quiz/teams";
import type { Lock } from "../core/storage/lock";
import type { OpenGame } from "../core/storage/save";
import { language } from "../core/text/say";
import { PACE, type Animator, type DiceShow } from "./animator";
import { endsGame, followCorrections, goesByItself } from "./automatic";
import type { Autosave } from "./autosave";
import { decide, makeCup, answerRound, openRound, type DiceCup, type Deciding } from "./decide";
import type { SetupSource } from "./document";
import type { Drawing } from "./drawing";
import type { LivePreferences } from "./preferences";
import { Showing, lastRoll, openRoll, type Phase } from "./showing";

export interface SessionParts {
  readonly drawing: Drawing;
  readonly animator: Animator;
  readonly autosave: Autosave;
  readonly preferences: LivePreferences;
  readonly setups: SetupSource;
  readonly random: Random;
  /** BOTs wait while nobody is watching them. */
  isWatched(): boolean;
}

type UndoStep = Pick<OpenGame, "game" | "uncounted" | "lastMove">;

const BOT_THINKS_MS = 550;
/** The last move can be read before the next question covers it. */
const BEFORE_ROUND_MS = 1500;

/** Runs one game at a time. Every change is decided and stored first, and then shown. */
export class Session {
  /** The true game. */
  readonly running = signal<OpenGame | null>(null);
  /** The game as the pane tells it: one roll behind while that roll is animated. */
  readonly shown: ReadonlySignal<Game | null>;
  readonly phase: ReadonlySignal<Phase>;
  readonly isPaused = signal(false);
  /** Nobody rolls while this is true, as when a large board's best picks are being found. */
  readonly isHeld = signal(false);
  readonly game = computed(() => this.running.value?.game ?? null);
  readonly isAutomatic = computed(() => {
    const game = this.game.value;
    return !!game && goesByItself(game, this.parts.preferences);
  });
  /** While what is automatic is paused, Roll takes one step of it. */
  readonly canRoll = computed(
    () =>
      this.phase.value === "ready" &&
      !this.isHeld.value &&
      (!this.isAutomatic.value || this.isPaused.value),
  );
  /** The seats that the teacher has ticked as right, for the round's open question. */
  readonly ticked = signal<readonly number[]>([]);
  /** The game that Undo would bring back. A pupil cannot take back an answer that she has seen. */
  readonly undoesTo = computed(() => {
    const game = this.game.value;
    const earlier = game && undoRoll(game, this.parts.preferences.rollWay(game.setup) === "real");
    const isBarred =
      earlier &&
      this.parts.setups.isForPupils &&
      askingsOf(earlier).length < askingsOf(game).length;
    return isBarred ? null : earlier;
  });
  readonly canRedo = computed(() => this.undone.value.length > 0);

  /** The moments that Undo has left, the latest last. */
  private readonly undone = signal<readonly UndoStep[]>([]);
  private readonly showing: Showing;
  private cup: DiceCup | null = null;

  constructor(private readonly parts: SessionParts) {
    this.showing = new Showing(parts, () => this.noteCounted());
    this.shown = this.showing.game;
    this.phase = this.showing.phase;
    let wasUnattended = false;
    effect(() => {
      const game = this.shown.value;
      if (!game || this.phase.value === "moving") return;
      if (wasUnattended && !isUnattended(game)) this.isPaused.value = false;
      wasUnattended = isUnattended(game);
    });
    effect(() => {
      const isBeingTold = parts.animator.voice.value?.isSpeaking.value;
      const waits = this.isPaused.value || this.isHeld.value || !parts.isWatched() || isBeingTold;
      if (this.phase.value !== "ready" || !this.isAutomatic.value || waits) return;
      const pause = this.game.value?.round?.toGo === null ? BEFORE_ROUND_MS : BOT_THINKS_MS;
      const thinking = pause * PACE[parts.preferences.current.value.speed];
      const timer = setTimeout(() => void this.playRoll("tumbles"), thinking);
      return () => clearTimeout(timer);
    });
    // The last move is shown to its end first.
    effect(() => {
      const isDue = this.running.value?.lastMove && this.phase.value === "ready";
      if (isDue) untracked(() => void this.rule({ kind: "finish" }));
    });
    effect(() => {
      const game = this.game.value;
      const isWaiting = ["ready", "picking", "asking"].includes(this.phase.value);
      if (!game || !isWaiting || !parts.isWatched()) return;
      const members = whoAttends(game.players, parts.preferences.current.value);
      if (members) untracked(() => void this.amend(applyAction(game, { kind: "attend", members })));
    });
    followCorrections(this, parts.setups.questions);
  }

  /** Starts, resumes or loads a game. */
  open(game: OpenGame): Promise<void> {
    this.cup = makeCup(game.seed, this.parts.random);
    this.isPaused.value = false;
    this.undone.value = [];
    this.parts.drawing.revealNext();
    return this.jumpTo(game);
  }

  /** Leaves the game. It stays in the workbook, and its key goes from memory. */
  async close(): Promise<void> {
    const game = this.game.value;
    await batch(() => {
      this.running.value = null;
      this.undone.value = [];
      return this.showing.leave(game);
    });
  }

  /** The Roll button, its keys and its cell. */
  async roll(): Promise<void> {
    const game = this.game.value;
    if (this.phase.value === "spinning") return this.playRoll("lies");
    if (!game || !this.canRoll.value) return;
    const way = this.isAutomatic.value ? "button" : this.parts.preferences.rollWay(game.setup);
    if (way === "button") return this.playRoll("tumbles");
    if (way === "stop") await this.showing.spin(game);
  }

  /** Plays what was thrown on the table. */
  enter(faces: Throw): Promise<void> {
    return this.press({ on: "faces", faces });
  }

  /** Does what a person has pressed, if the game is asking for that. */
  async press(press: GamePress): Promise<void> {
    const isOpen = this.phase.value === "picking" || this.phase.value === "asking";
    const game = (isOpen || this.canRoll.value) && this.game.value;
    const next = game && applyPress(game, press, language.peek().locale);
    if (!next) return;
    if (press.on === "faces") return this.playOut(next, "lies");
    if (press.on === "pick" || next.event?.kind === "roll") return this.playOut(next, "closes");
    // At instant speed a turn spares no batch for Show answer, so it is stored with what comes next.
    const isInstant = this.parts.preferences.current.peek().speed === "instant";
    await this.amend(next, !(isInstant && press.on === "show" && !next.round));
  }

  tick(seat: number): void {
    const ticked = this.ticked.value;
    if (this.phase.value === "asking") this.ticked.value = xor(ticked, [seat]);
  }

  /** Those who are ticked take their turns. */
  async endAnswers(): Promise<void> {
    const running = this.running.value;
    const game =
      running &&
      this.phase.value === "asking" &&
      answerRound(running, this.ticked.value, this.parts.random);
    if (running && game) await this.change(() => this.withInstantThrows(running, game));
  }

  /** Does what the teacher says, if it can be done. */
  rule(ruling: Ruling): Promise<void> {
    return this.change((game) => applyAction(game, ruling));
  }

  /** Mends the open question. */
  async correct(open: Question, question: Question): Promise<void> {
    const running = this.running.peek();
    if (!running) return;
    const only = running.only?.map((each) => (isEqual(each, open) ? question : each));
    this.running.value = { ...running, only };
    await this.amend(applyAction(running.game, { kind: "correct", question }));
  }

  skip(): void {
    this.showing.skip();
  }

  /** Puts down a die that is spinning, unthrown. */
  async stopSpinning(): Promise<void> {
    const game = this.game.value;
    if (game && this.phase.value === "spinning") await this.showing.atRest(game);
  }

  async undo(): Promise<void> {
    const running = this.running.value;
    const game = this.undoesTo.value;
    if (!running || !game) return;
    // BOTs on their own would roll it again at once.
    if (game.players.every(({ bot }) => bot)) this.isPaused.value = true;
    this.undone.value = [
      ...this.undone.value,
      { game: running.game, uncounted: running.uncounted, lastMove: running.lastMove },
    ];
    const drawn = this.jumpTo(movedTo(running, { game }));
    // One wrong tick can then be put right without making the others again.
    const { action } = history(running.game).find(({ before }) => before === game) ?? {};
    if (action?.kind === "answers")
      this.ticked.value = action.right.filter((seat) => !playerAt(game, seat).bot);
    await drawn;
  }

  /** Puts back what Undo took, with the BOTs' replies. No die is thrown. */
  async redo(): Promise<void> {
    const running = this.running.value;
    const moment = this.undone.value.at(-1);
    if (!running || !moment) return;
    this.undone.value = this.undone.value.slice(0, -1);
    await this.jumpTo(movedTo(running, moment));
  }

  playOn(): Promise<void> {
    return this.change((game) => applyAction(game, { kind: "play-on" }));
  }

  useBoard(setup: Setup): Promise<void> {
    this.parts.drawing.revealNext();
    return this.change((game) => applyAction(game, { kind: "new-board", setup }));
  }

  /** `saved` is now a named save. With a lock, the autosave is encrypted too from now on. */
  noteSaved(saved: Game, key: string, lock: Lock | null): void {
    const running = this.running.value;
    if (!running) return;
    const savedAs = running.game === saved ? key : undefined;
    // Its quiz's record is written again, locked.
    const recorded = lock ? undefined : running.recorded;
    this.commit({ ...running, savedAs, recorded, lock: lock ?? running.lock });
  }

  /** `kept` is now its quiz's record. */
  noteRecorded(kept: Game): void {
    const running = this.running.value;
    if (running?.game === kept) this.commit({ ...running, recorded: true });
  }

  setClock(clock: Clock): void {
    const running = this.running.value;
    if (running) this.commit({ ...running, clock });
  }

  private async change(next: (game: Game) => Game | null): Promise<void> {
    const running = this.running.value;
    const game = running && next(running.game);
    if (!game) return;
    this.undone.value = [];
    await this.jumpTo(this.playedTo(running, game), true);
  }

  /** A change that moves nothing, and leaves the game waiting as it was. */
  private async amend(game: Game | null, isSent: boolean = true): Promise<void> {
    const running = this.running.value;
    if (!running || !game) return;
    batch(() => {
      if (isSent) this.commit(this.playedTo(running, game));
      else this.running.value = this.playedTo(running, game);
      if (game.event?.kind !== "attend") this.undone.value = [];
      this.showing.game.value = game;
    });
    if (isSent) await this.parts.drawing.settle(game);
  }

  private jumpTo(moment: OpenGame, isNew: boolean = false): Promise<void> {
    const running = { ...moment, game: this.decided(moment) };
    const shownRoll = running.uncounted && lastRoll(running.game);
    return batch(() => {
      this.commit(running);
      if (running.game.event?.kind !== "place") this.ticked.value = [];
      const asks = shownRoll && this.parts.animator.asksChild(shownRoll);
      if (asks) return this.showing.askAgain(shownRoll);
      return isNew ? this.showing.change(running.game) : this.showing.atRest(running.game);
    });
  }

  private async playRoll(dice: DiceShow): Promise<void> {
    const running = this.running.value;
    if (!running) return;
    const { game } = running;
    const next = waitsForEveryone(game)
      ? openRound(running, this.deciding(running))
      : this.thrown(game);
    if (!next) return;
    const isShownAlone = next.action?.kind === "throw" && !this.isRoundAtOnce(next);
    await (isShownAlone
      ? this.playOut(next, dice)
      : this.change(() => this.withInstantThrows(running, next)));
  }

  private thrown(game: Game): Game | null {
    return this.cup && applyAction(game, { kind: "throw", faces: this.cup(game) });
  }

  /** At instant speed, the rest of a round's throws are stored and drawn in one go. */
  private withInstantThrows(running: OpenGame, from: Game): Game {
    const game = this.decided({ ...running, game: from });
    const isDue =
      game.round?.toGo && this.isRoundAtOnce(game) && goesByItself(game, this.parts.preferences);
    const next = isDue && !this.isHeld.peek() && this.thrown(game);
    return next ? this.withInstantThrows(running, next) : game;
  }

  private isRoundAtOnce({ round }: Game): boolean {
    const { speed, countYourself } = this.parts.preferences.current.peek();
    return !!round && speed === "instant" && !countYourself && !this.isPaused.peek();
  }

  private async playOut(acted: Game, dice: DiceShow): Promise<void> {
    const running = this.running.value;
    if (!running) return;
    const { animator } = this.parts;
    const game = this.decided({ ...running, game: acted });
    const shownRoll = lastRoll(game) ?? openRoll(game);
    if (!shownRoll) return;

    await this.showing.roll(shownRoll, dice, () => {
      this.commit({
        ...this.playedTo(running, game),
        uncounted: animator.asksChild(shownRoll) || undefined,
      });
      this.undone.value = [];
    });
  }

  private decided(running: OpenGame): Game {
    return decide(running, this.deciding(running));
  }

  private deciding({ only }: OpenGame): Deciding {
    const { setups, preferences, random } = this.parts;
    const { easyBots } = preferences.current.peek();
    return { questions: only ?? setups.questions.peek(), easyBots, random };
  }

  /** Whether the clock or the last question ends the game is decided with the move, and stored with it. */
  private playedTo(running: OpenGame, game: Game): OpenGame {
    const { endsWithQuestions } = this.parts.preferences.current.peek();
    const lastQuestions =
      running.only ?? (endsWithQuestions ? this.parts.setups.questions.peek() : null);
    const isLast = running.lastMove || endsGame(running, game, lastQuestions);
    return movedTo(running, { game, lastMove: (isLast && !game.over) || undefined });
  }

  private noteCounted(): void {
    const running = this.running.value;
    if (running) this.commit({ ...running, uncounted: undefined });
  }

  private commit(running: OpenGame): void {
    this.running.value = running;
    this.parts.autosave.keep(running);
  }
}

function movedTo(running: OpenGame, { game, uncounted, lastMove }: UndoStep): OpenGame {
  return { ...running, game, uncounted, lastMove, savedAs: undefined, recorded: undefined };
}
