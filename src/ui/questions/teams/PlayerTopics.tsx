import type { JSX } from "preact";
import type { Entrant } from "../../../core/game/players";
import { shownName } from "../../../core/game/players";
import { say } from "../../../core/text/say";
import { Switch } from "../../controls/parts";
import type { Uses } from "../../shell/parts";

/** So that a five-year-old and an eight-year-old can share one game. */
export function PlayerTopics({
  preferences,
  doc,
}: Uses<"preferences" | "doc">): JSX.Element | null {
  const { players } = preferences.current.value;
  const all = [...new Set(doc.questions.value.map(({ topic }) => topic))].filter(Boolean);
  const hasChosen = players.some(({ topics }) => topics?.some((topic) => all.includes(topic)));
  const isChoice =
    all.length > 1 || (all.length > 0 && doc.questions.value.some(({ topic }) => !topic));
  if (doc.reading.value?.settings.ask === "round" || !isChoice) return null;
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
