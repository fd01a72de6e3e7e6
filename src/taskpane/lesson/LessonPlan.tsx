import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../core/game/setup";
import { atPace, isQuickToSolve, tellExactness, tellLesson } from "../../core/odds/lesson";
import { gameLength } from "../../core/odds/race";
import { MINUTE_LIMITS, SECOND_LIMITS } from "../../core/storage/preferences";
import { plural } from "../../core/text/english";
import type { Uses } from "../app/pane";
import { Button, Switch } from "../controls/parts";
import { findFit } from "./fit";
import "./lesson.css";
import { WholeField } from "./WholeField";

interface LessonPlanProps extends Uses<"host" | "preferences" | "setups" | "notice" | "device"> {
  readonly setup: Setup;
  /** Makes this the board of the next game. Gives what to tell the user, if anything. */
  readonly onBoard: (setup: Setup) => Promise<string | null>;
}

/** How long a quiz should take, and the ways to make it fit. */
export function LessonPlan({ setup, onBoard, ...parts }: LessonPlanProps): JSX.Element {
  const { preferences, setups, notice } = parts;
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
  const unknown = isQuick
    ? "On this board a game may never end."
    : "This board and its dice are too large for an estimate.";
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
    const ownSquares = setups.questions.value.flatMap(({ square }) => square ?? []);
    const wish = { ...lesson, ownSquares };
    const found = await findFit(setup, wish, parts.device.random(), search.signal);
    if (found === null) return;
    if (typeof found === "string") return setOutcome({ words: found });
    const misfit = await onBoard(found);
    const made = `You have a new board of ${found.board.columns} × ${found.board.rows}.`;
    const kept = parts.host === "excel" ? " Your old one is kept under Board and rules." : "";
    setOutcome({ words: misfit ?? made + kept, old: outcome?.old ?? setup });
  };
  const press = async (): Promise<void> => {
    setFitting(true);
    await notice.attempt(fit);
    setFitting(false);
  };
  const putBack = async ({ board }: Setup): Promise<void> => {
    notice.show(await onBoard({ ...setup, board }));
    setOutcome(null);
  };

  const old = outcome?.old;
  return (
    <div class="card lesson">
      <p role="status">
        {length ? tellLesson(atPace(length, lesson)) : unknown}
        {length && <span class="hint">{tellExactness(length)}</span>}
      </p>
      <div class="fit">
        <WholeField
          label="Minutes"
          value={minutes}
          limits={MINUTE_LIMITS}
          onChange={(lessonMinutes) => preferences.setSoon({ lessonMinutes })}
        />
        <Button onPress={press}>
          {isFitting ? "Designing…" : `Fit it to ${plural(minutes, "minute")}`}
        </Button>
      </div>
      <p role="status" class={old ? "hint" : "error"}>
        {outcome?.words}
      </p>
      {old && parts.host === "page" && (
        <Button onPress={() => notice.attempt(() => putBack(old))}>Put the old board back</Button>
      )}
      <Switch
        label="Clock"
        hint={"Calls the last round on time."}
        checked={hasClock}
        onChange={(checked) => preferences.set({ hasClock: checked })}
      />
      <details>
        <summary>Pace</summary>
        <div class="row">
          <WholeField
            label="Seconds a question"
            value={questionSeconds}
            limits={SECOND_LIMITS}
            onChange={(questionSeconds) => preferences.setSoon({ questionSeconds })}
          />
          <WholeField
            label="Seconds a roll"
            value={rollSeconds}
            limits={SECOND_LIMITS}
            onChange={(rollSeconds) => preferences.setSoon({ rollSeconds })}
          />
        </div>
        <p class="hint">
          The pace that UpDown starts with is only our assumption, so time a round and change it.
          The figures assume that {setup.rules.right}% of answers are right.
        </p>
      </details>
    </div>
  );
}
