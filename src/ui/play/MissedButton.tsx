import type { JSX } from "preact";
import { missedPlan } from "../../core/sheets/missed";
import { hasAnswers } from "../../core/quiz/askings";
import type { Game } from "../../core/game/game";
import { say } from "../../core/text/say";
import type { ClassroomParts } from "../classroom/classroom";
import { Button } from "../controls/parts";

type MissedProps = ClassroomParts & { readonly game: Game };

/** At the end of a game in which questions were answered. */
export function MissedButton({ game, ...parts }: MissedProps): JSX.Element | null {
  if (!hasAnswers(game)) return null;
  return (
    <Button icon="question" onPress={() => writeMissed(parts, game)}>
      {say("howQuestionsWent")}
    </Button>
  );
}

/** Writes a quiz's record on a sheet. */
export function writeMissed(parts: ClassroomParts, game: Game, playedAt?: Date): Promise<void> {
  const day = playedAt?.toLocaleDateString("en-GB", { dateStyle: "long" });
  return parts.notice.attempt(async () => {
    const { Classroom } = await import("../classroom/classroom");
    await Classroom.of(parts).write((book) => book.show("missed", missedPlan(game, day)));
  });
}
