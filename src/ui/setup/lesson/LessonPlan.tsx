import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../../core/game/setup";
import { findFlaws, tellFlaws } from "../../../core/odds/fun";
import { atPace, isQuickToSolve, tellExactness, tellLesson } from "../../../core/odds/lesson";
import { gameLength } from "../../../core/odds/race";
import { MINUTE_LIMITS, SECOND_LIMITS } from "../../../core/storage/preferences";
import { say, sentences } from "../../../core/text/say";
import { pickBoard } from "../../../session/edit-document";
import type { Uses } from "../../shell/parts";
import { Button, Switch } from "../../controls/parts";
import { findFit } from "./fit";
import "./lesson.css";
import { QuizChoices } from "./QuizChoices";
import { WholeField } from "./WholeField";

interface LessonPlanProps extends Uses<"preferences" | "doc" | "dialogs" | "notice" | "device"> {
  readonly setup: Setup;
  readonly isFolded?: boolean;
}

/** How long a quiz should take, and the ways to make it fit. */
export function LessonPlan(props: LessonPlanProps): JSX.Element {
  const [isOpen, setOpen] = useState(props.preferences.current.peek().hasClock);
  if (!props.isFolded) return <PlanCard {...props} />;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say("forAClass")}</summary>
      {isOpen && <PlanCard {...props} />}
    </details>
  );
}

function PlanCard({ setup, ...parts }: LessonPlanProps): JSX.Element {
  const { preferences, doc, notice } = parts;
  const {
    players,
    lessonMinutes: minutes,
    hasClock,
    questionSeconds,
    rollSeconds,
  } = preferences.current.value;
  const bots = players.filter(({ bot }) => bot).length;
  const lesson = { players: players.length, bots, questionSeconds, rollSeconds, minutes };
  const isQuick = isQuickToSolve(setup.board, setup.rules);
  const unknown = isQuick ? say("mayNeverEnd") : say("noEstimate");
  const length = useMemo(
    () => (isQuick ? gameLength(setup, players.length) : null),
    [setup, players.length],
  );
  const [outcome, setOutcome] = useState<{ words: string; old?: Setup } | null>(null);
  const [isFitting, setFitting] = useState(false);
  // A search is for the board and the lesson of its moment.
  const search = useMemo(() => new AbortController(), [setup, ...Object.values(lesson)]);
  useEffect(() => () => search.abort(), [search]);
  useEffect(() => setOutcome((last) => (last?.old ? last : null)), Object.values(lesson));

  const fit = async (): Promise<void> => {
    const ownSquares = doc.questions.value.flatMap(({ square }) => square ?? []);
    const wish = { ...lesson, ownSquares };
    const found = await findFit(setup, wish, parts.device.random(), search.signal);
    if (found === null) return;
    if (typeof found === "string") return setOutcome({ words: found });
    const misfit = await pickBoard(parts, found);
    const made = say("newBoard", { size: `${found.board.columns} × ${found.board.rows}` });
    setOutcome({
      words: misfit ?? sentences(made, tellFlaws(findFlaws(found)), say("oldBoardKept")),
      old: outcome?.old ?? setup,
    });
  };
  const press = async (): Promise<void> => {
    setFitting(true);
    await notice.attempt(fit);
    setFitting(false);
  };
  const putBack = async ({ board }: Setup): Promise<void> => {
    notice.show(await pickBoard(parts, { ...setup, board }));
    setOutcome(null);
  };

  const old = outcome?.old;
  const timed = length && atPace(length, lesson);
  const stock = doc.questions.value.length;
  return (
    <div class="card lesson">
      <p role="status">
        {timed ? tellLesson(timed) : unknown}
        {setup.rules.ask === "round" && (
          <span class="hint">{say("askWayHint", { way: "round" })}</span>
        )}
        {length && <span class="hint">{tellExactness(length)}</span>}
        {timed &&
          stock > 0 &&
          stock < timed.questions &&
          !preferences.current.value.endsWithQuestions && (
            <span class="hint">{say("expectRepeats", { count: stock })}</span>
          )}
      </p>
      <div class="fit">
        <WholeField
          label={say("minutes")}
          value={minutes}
          limits={MINUTE_LIMITS}
          onChange={(lessonMinutes) => preferences.setSoon({ lessonMinutes })}
        />
        <Button onPress={press}>{isFitting ? say("designing") : say("fitTo", { minutes })}</Button>
      </div>
      <p role="status" dir="auto" class={old ? "hint" : "error"}>
        {outcome?.words}
      </p>
      {old && (
        <Button onPress={() => notice.attempt(() => putBack(old))}>{say("putBoardBack")}</Button>
      )}
      <Switch
        label={say("clock")}
        hint={say("clockHint")}
        checked={hasClock}
        onChange={(checked) => preferences.set({ hasClock: checked })}
      />
      <QuizChoices {...parts} setup={setup} />
      <details>
        <summary>{say("pace")}</summary>
        <div class="row">
          <WholeField
            label={say("secondsAQuestion")}
            value={questionSeconds}
            limits={SECOND_LIMITS}
            onChange={(questionSeconds) => preferences.setSoon({ questionSeconds })}
          />
          <WholeField
            label={say("secondsARoll")}
            value={rollSeconds}
            limits={SECOND_LIMITS}
            onChange={(rollSeconds) => preferences.setSoon({ rollSeconds })}
          />
        </div>
        <p class="hint">{say("paceHint", { right: setup.rules.right })}</p>
      </details>
    </div>
  );
}
