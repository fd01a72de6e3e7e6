import type { JSX } from "preact";
import { shownName, type Entrant } from "../../../core/game/players";
import type { Setup } from "../../../core/game/setup";
import { say } from "../../../core/text/say";
import { Select, Switch } from "../../controls/parts";
import type { Uses } from "../../shell/parts";

const COUNTDOWNS = [10, 15, 20, 30, 45, 60, 90, 120];

type ChoicesProps = Uses<"preferences" | "doc"> & { readonly setup: Setup };

/** How the questions are put, and when they stop. */
export function QuizChoices({ setup, preferences }: ChoicesProps): JSX.Element {
  const { countdownSeconds, endsWithQuestions } = preferences.current.value;
  return (
    <>
      {setup.rules.ask === "round" && (
        <Select
          label={say("countdown")}
          value={countdownSeconds}
          options={[0, ...COUNTDOWNS].map((seconds) => [
            seconds,
            say("countdownLength", { seconds }),
          ])}
          onChange={(seconds) => preferences.set({ countdownSeconds: seconds })}
        />
      )}
      <Switch
        label={say("endsWithQuestions")}
        checked={endsWithQuestions}
        onChange={(checked) => preferences.set({ endsWithQuestions: checked })}
      />
    </>
  );
}

/** So that a five-year-old and an eight-year-old can share one game. */
export function PlayerTopics({ setup, preferences, doc }: ChoicesProps): JSX.Element | null {
  const { players } = preferences.current.value;
  const all = [...new Set(doc.questions.value.map(({ topic }) => topic))].filter(Boolean);
  const hasChosen = players.some(({ topics }) => topics?.some((topic) => all.includes(topic)));
  const isChoice =
    all.length > 1 || (all.length > 0 && doc.questions.value.some(({ topic }) => !topic));
  if (setup.rules.ask === "round" || !isChoice) return null;
  const choose = (player: Entrant, topic: string, isOn: boolean): void => {
    const chosen = all.filter((each) => (each === topic ? isOn : player.topics?.includes(each)));
    const topics = chosen.length > 0 ? chosen : undefined;
    preferences.setSoon({
      players: players.map((each) => (each === player ? { ...each, topics } : each)),
    });
  };
  return (
    <details open={hasChosen || undefined}>
      <summary>{say("playerTopics")}</summary>
      <p class="hint">{say("playerTopicsHint")}</p>
      {players
        .filter(({ bot }) => !bot)
        .map((player) => (
          <fieldset class="topics">
            <legend dir="auto">{shownName(player.name)}</legend>
            {all.map((topic) => (
              <Switch
                label={topic}
                checked={!!player.topics?.includes(topic)}
                onChange={(isOn) => choose(player, topic, isOn)}
              />
            ))}
          </fieldset>
        ))}
    </details>
  );
}
