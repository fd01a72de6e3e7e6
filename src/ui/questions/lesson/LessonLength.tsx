import type { JSX, ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../../core/game/setup";
import { findFlaws, tellFlaws } from "../../../core/odds/fun";
import { atPace, isQuickToSolve, tellLesson } from "../../../core/odds/lesson";
import { gameLength } from "../../../core/odds/race";
import { say, sentences } from "../../../core/text/say";
import { pickBoard } from "../../../session/edit-document";
import type { Uses } from "../../shell/parts";
import { Button } from "../../controls/parts";
import { findFit } from "./fit";
import "./lesson.css";

/** What came of Fit it. With a new board, `old` is the set-up before the first try. */
export interface FitOutcome {
  readonly words: string;
  readonly old?: Setup;
}

interface LengthProps extends Uses<"preferences" | "doc" | "dialogs" | "notice" | "device"> {
  readonly setup: Setup;
  readonly outcome: FitOutcome | null;
  readonly onOutcome: (outcome: FitOutcome | null) => void;
  /** Asked at a press of Fit it. False if something else has to come first. */
  readonly mayFit: () => boolean;
  /** The button beside Fit it. */
  readonly children: ComponentChildren;
}

/** How long a quiz should take, and the button that makes it fit. */
export function LessonLength({
  setup,
  outcome,
  onOutcome,
  mayFit,
  children,
  ...parts
}: LengthProps): JSX.Element {
  const { preferences, doc, notice } = parts;
  const {
    players,
    lessonMinutes: minutes,
    questionSeconds,
    rollSeconds,
    endsWithQuestions,
  } = preferences.current.value;
  const bots = players.filter(({ bot }) => bot).length;
  const lesson = { players: players.length, bots, questionSeconds, rollSeconds, minutes };
  const isQuick = isQuickToSolve(setup.board, setup.rules);
  const length = useMemo(
    () => (isQuick ? gameLength(setup, players.length) : null),
    [setup, players.length],
  );
  const [isFitting, setFitting] = useState(false);
  // A search is for the board and the lesson of its moment.
  const search = useMemo(() => new AbortController(), [setup, ...Object.values(lesson)]);
  useEffect(() => () => search.abort(), [search]);
  useEffect(() => void (outcome?.old || onOutcome(null)), Object.values(lesson));
  const fit = async (): Promise<void> => {
    const ownSquares = doc.questions.value.flatMap(({ square }) => square ?? []);
    const found = await findFit(
      setup,
      { ...lesson, ownSquares },
      parts.device.random(),
      search.signal,
    );
    if (found === null) return;
    if (typeof found === "string") return onOutcome({ words: found });
    const misfit = await pickBoard(parts, found);
    const made = say("newBoard", { size: `${found.board.columns} × ${found.board.rows}` });
    onOutcome({
      words: misfit ?? sentences(made, tellFlaws(findFlaws(found)), say("oldBoardKept")),
      old: outcome?.old ?? setup,
    });
  };
  const press = async (): Promise<void> => {
    if (!mayFit()) return;
    setFitting(true);
    await notice.attempt(fit);
    setFitting(false);
  };
  const timed = length && atPace(length, lesson);
  const stock = doc.questions.value.length;
  const repeats = timed && stock > 0 && stock < timed.questions && !endsWithQuestions;
  return (
    <>
      <p class="lesson-length" role="status">
        {timed ? tellLesson(timed) : say(isQuick ? "mayNeverEnd" : "noEstimate")}
        {repeats && <span class="hint">{say("expectRepeats", { count: stock })}</span>}
      </p>
      <div class="row">
        <Button onPress={press}>{isFitting ? say("designing") : say("fitTo", { minutes })}</Button>
        {children}
      </div>
    </>
  );
}
