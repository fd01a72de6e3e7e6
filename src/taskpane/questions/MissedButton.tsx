import type { JSX } from "preact";
import { hasAnswers, missedPlan } from "../../core/classroom/missed";
import type { Game } from "../../core/game/game";
import { say } from "../../core/text/say";
import type { ClassroomParts } from "../classroom/classroom";
import { Button } from "../controls/parts";

type MissedProps = ClassroomParts & { readonly game: Game };

/** At the end of a game in which questions were answered. */
export function MissedButton({ game, ...parts }: MissedProps): JSX.Element | null {
  if (!hasAnswers(game)) return null;
  const write = async (): Promise<void> => {
    const { Classroom } = await import("../classroom/classroom");
    await Classroom.of(parts).write((book) => book.show("missed", missedPlan(game)));
  };
  return (
    <Button icon="question" onPress={() => parts.notice.attempt(write)}>
      {say("howQuestionsWent")}
    </Button>
  );
}
