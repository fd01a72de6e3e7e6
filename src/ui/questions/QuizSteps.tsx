import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { takenSeat } from "../../core/game/names";
import { isReadyToAsk } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import { asksQuestions, switchAskingOn } from "../../session/edit-document";
import { Button, Screen } from "../controls/parts";
import { useStep } from "../controls/ways-out";
import type { Parts } from "../shell/parts";
import type { FitOutcome } from "./lesson/LessonLength";
import { LessonLength } from "./lesson/LessonLength";
import { TimeStep } from "./lesson/TimeStep";
import type { Undealt } from "./teams/Dealer";
import { PlayerTopics } from "./teams/PlayerTopics";
import { TeamsStep } from "./teams/TeamsStep";
import "./quiz-steps.css";

const STEPS = ["questions", "teams", "time"] as const;
type Step = (typeof STEPS)[number];

/** A quiz's three steps, over its length. The children are the first step. */
export function QuizSteps({
  children,
  ...parts
}: Parts & { readonly children: ComponentChildren }): JSX.Element {
  const { doc, notice, games, preferences } = parts;
  const [step, setStep] = useState<Step>("questions");
  const [outcome, setOutcome] = useState<FitOutcome | null>(null);
  const wasAsking = useRef(false);
  wasAsking.current ||= asksQuestions(doc);
  useStep(step !== "questions" && (() => show("questions")));
  useStep(step === "time" && (() => show("teams")));
  const setup = doc.lastGood.value;
  const quiz = setup && asksQuestions(doc) && setup.rules.ask !== "never" ? setup : null;
  const show = (next: Step): void => {
    notice.show(null);
    setStep(next);
    document.querySelector(".body")?.scrollTo(0, 0);
  };
  // A class list that has been pasted is dealt, and shown, before anything leads away from it.
  const undealt: Undealt = useRef(null);
  const dealsFirst = (): boolean => {
    const deal = undealt.current;
    deal?.();
    return !!deal;
  };
  // Whoever goes on from their questions means them to be asked, unless they have just switched that off.
  const goOn = async (next: Step): Promise<void> => {
    if (dealsFirst()) return;
    const turnsOn =
      step === "questions" &&
      next !== step &&
      !wasAsking.current &&
      isReadyToAsk(doc.questionReading.value);
    show(next);
    if (turnsOn) await notice.attempt(() => switchAskingOn(parts));
  };
  const start = async (): Promise<void> => {
    if (takenSeat(preferences.current.value.players) >= 0) {
      show("teams");
      notice.show(say("sameName"));
    } else if (!(await games.startChosen())) {
      show("questions");
      notice.show(say("cannotStart"));
    }
  };
  const following = STEPS[STEPS.indexOf(step) + 1];
  const onward = (
    // A new button for the last step, so that a second press of Next starts no game.
    <Button
      key={!following}
      kind="primary"
      onPress={() => (following ? goOn(following) : notice.attempt(start))}
    >
      {say(following ? "next" : "startGame")}
    </Button>
  );
  const tabs = (
    <ol class="bare-list quiz-steps">
      {STEPS.map((each, index) => (
        <li key={each}>
          <Button kind="quiet" pressed={each === step} onPress={() => goOn(each)}>
            <b aria-hidden="true">{index + 1}</b>
            {say(each)}
          </Button>
        </li>
      ))}
    </ol>
  );
  // What comes of Fit it is shown in the last step.
  const mayFit = (): boolean => {
    if (dealsFirst()) return false;
    show("time");
    return true;
  };
  return (
    <>
      <Screen title={say("classQuiz")} tabs={tabs}>
        {step === "questions" && children}
        {step === "teams" && (
          <>
            <TeamsStep {...parts} undealt={undealt} />
            {quiz && <PlayerTopics {...parts} />}
          </>
        )}
        {step === "time" &&
          (quiz ? (
            <TimeStep {...parts} setup={quiz} outcome={outcome} onOutcome={setOutcome} />
          ) : (
            <p>{say("noQuizYet")}</p>
          ))}
      </Screen>
      <div class="foot stack quiz-foot">
        {quiz ? (
          <LessonLength
            {...parts}
            setup={quiz}
            outcome={outcome}
            onOutcome={setOutcome}
            mayFit={mayFit}
          >
            {onward}
          </LessonLength>
        ) : (
          onward
        )}
      </div>
    </>
  );
}
