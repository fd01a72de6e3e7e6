import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pickViews, tellCoaching } from "../../../session/picks";
import { actOnQuestion, questionView } from "../../../session/quiz";
import { focusScreen } from "../../controls/focus";
import type { PlayProps } from "../props";
import { PickCard } from "./PickCard";
import { QuestionCard } from "./QuestionCard";

/** In place of the Roll button, while a throw waits for its pick or its answer. */
export function OpenThrow(parts: PlayProps<"host" | "session" | "preferences">): JSX.Element {
  const { host, session, game } = parts;
  // Fetched after a resume, it finds the focus on the title, where typed letters are shortcuts.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement?.matches("h1")) focusScreen();
  }, []);
  // Whoever opens a link has no teacher at hand.
  const question = questionView(parts, host === "excel" ? "teacher" : "player");
  return question ? (
    <QuestionCard question={question} onAct={(act) => void actOnQuestion(parts, act)} />
  ) : (
    <PickCard
      picks={pickViews(game)}
      dieFaces={game.setup.rules.dieFaces}
      onPick={(face) => void session.pick(face)}
    />
  );
}

export function Coach({ game }: PlayProps<never>): JSX.Element {
  return (
    <p class="coach" role="status">
      {tellCoaching(game)}
    </p>
  );
}
