import type { JSX } from "preact";
import type { Setup } from "../../../core/game/setup";
import { MINUTE_LIMITS, SECOND_LIMITS } from "../../../core/storage/preferences";
import { say } from "../../../core/text/say";
import { pickBoard } from "../../../session/edit-document";
import { BoardArt } from "../../controls/art";
import { Button, Select, Switch } from "../../controls/parts";
import type { Uses } from "../../shell/parts";
import { RightAnswers } from "../WhenToAsk";
import type { FitOutcome } from "./LessonLength";
import { WholeField } from "./WholeField";

const COUNTDOWNS = [0, 10, 15, 20, 30, 45, 60, 90, 120];

interface TimeProps extends Uses<"preferences" | "doc" | "dialogs" | "notice" | "pictures"> {
  readonly setup: Setup;
  readonly outcome: FitOutcome | null;
  readonly onOutcome: (outcome: null) => void;
}

/** How long the lesson is, and what ends the quiz. */
export function TimeStep({ setup, outcome, onOutcome, ...parts }: TimeProps): JSX.Element {
  const { preferences, notice } = parts;
  const { lessonMinutes, hasClock, countdownSeconds, endsWithQuestions } =
    preferences.current.value;
  const old = outcome?.old;
  const putBack = async ({ board }: Setup): Promise<void> => {
    notice.show(await pickBoard(parts, { ...setup, board }));
    onOutcome(null);
  };
  return (
    <>
      <div class="fitted-board" role="status">
        {old && <BoardArt pictures={parts.pictures} setup={setup} />}
        {outcome && (
          <p dir="auto" class={old ? undefined : "error"}>
            {outcome.words}
          </p>
        )}
      </div>
      {old && (
        <Button onPress={() => notice.attempt(() => putBack(old))}>{say("putBoardBack")}</Button>
      )}
      <WholeField
        label={say("minutes")}
        value={lessonMinutes}
        limits={MINUTE_LIMITS}
        onChange={(lessonMinutes) => preferences.setSoon({ lessonMinutes })}
      />
      <Switch
        label={say("clock")}
        hint={say("clockHint")}
        checked={hasClock}
        onChange={(hasClock) => preferences.set({ hasClock })}
      />
      <Switch
        label={say("endsWithQuestions")}
        checked={endsWithQuestions}
        onChange={(endsWithQuestions) => preferences.set({ endsWithQuestions })}
      />
      {setup.rules.ask === "round" && (
        <Select
          label={say("countdown")}
          value={countdownSeconds}
          options={COUNTDOWNS.map((seconds) => [seconds, say("countdownLength", { seconds })])}
          onChange={(seconds) => preferences.set({ countdownSeconds: seconds })}
        />
      )}
      <Pace {...parts} />
    </>
  );
}

/** What the length is worked out from. */
function Pace(parts: Uses<"preferences" | "doc" | "notice">): JSX.Element {
  const { preferences } = parts;
  const { questionSeconds, rollSeconds } = preferences.current.value;
  return (
    <details>
      <summary>{say("pace")}</summary>
      <div class="stack">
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
        <RightAnswers {...parts} />
        <p class="hint">{say("paceHint")}</p>
      </div>
    </details>
  );
}
