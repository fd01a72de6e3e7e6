import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/game/names";
import { shownName } from "../../../core/game/players";
import { dealTeams, membersOf } from "../../../core/quiz/teams";
import { DEFAULT_PREFERENCES } from "../../../core/storage/preferences";
import { say, isolate, listWords } from "../../../core/text/say";
import { suitQuizToTeams } from "../../../session/edit-document";
import { useStep } from "../../controls/ways-out";
import type { Uses } from "../../shell/parts";
import { Button } from "../../controls/parts";
import { ClassListForm } from "./ClassListForm";
import { Dealer } from "./Dealer";
import type { Undealt } from "./Dealer";
import { TeamCards } from "./TeamCards";
import "./teams.css";

type TeamsParts = Uses<"preferences" | "pictures" | "notice" | "device" | "dialogs" | "doc">;

const USUAL_TEAMS = 4;

/** Makes the players of the next game out of a class list. Each change is remembered at once. */
export function TeamsStep({
  undealt,
  ...parts
}: TeamsParts & { readonly undealt: Undealt }): JSX.Element {
  const { preferences, device, dialogs } = parts;
  const { players, classList } = preferences.current.value;
  const present = membersOf(players);
  // A rematch of a saved game may have brought another class's teams.
  const everyone = present.every((name) => classList.includes(name)) ? classList : present;
  const teams = players.filter(({ members }) => members).length;
  const [isListOpen, setListOpen] = useState(false);
  useStep(isListOpen && (() => setListOpen(false)));

  const deal = (names: readonly string[], count: number, listed = names): void => {
    const dealt = dealTeams(names, count, device.random, players);
    preferences.set({ players: dealt, firstSeat: 0, classList: listed });
    setListOpen(false);
    void parts.notice.attempt(() => suitQuizToTeams(parts));
  };
  const forget = async (): Promise<void> => {
    const question = {
      title: say("forgetClassTitle"),
      text: say("forgetClassText"),
      yes: say("forgetClass"),
      no: say("keepClass"),
    };
    if (!(await dialogs.ask(question))) return;
    preferences.set({
      players: DEFAULT_PREFERENCES.players,
      firstSeat: 0,
      classList: [],
      lastAsked: [],
    });
  };
  if (teams === 0 || isListOpen) {
    return (
      <>
        {teams === 0 && (
          <p class="hint">
            {say("withoutTeams", {
              names: listWords(named(players).map(({ name }) => isolate(shownName(name)))),
            })}
          </p>
        )}
        <ClassListForm
          notice={parts.notice}
          remembered={everyone}
          undealt={undealt}
          teams={teams || USUAL_TEAMS}
          readCells={parts.doc.cells?.selectedText}
          onDeal={deal}
        />
      </>
    );
  }
  return (
    <>
      {parts.doc.reading.value?.settings.ask === "round" && (
        <p>{say("askWayHint", { way: "round" })}</p>
      )}
      <TeamCards
        {...parts}
        players={players}
        absent={everyone.filter((name) => !present.includes(name))}
        onChange={(changed) => preferences.setSoon({ players: changed, classList: everyone })}
      />
      <Dealer
        label={say("dealAgain")}
        names={present.length}
        teams={teams}
        onDeal={(count) => deal(present, count, everyone)}
      />
      <Button onPress={() => setListOpen(true)}>{say("changeClassList")}</Button>
      <Button onPress={forget}>{say("playWithoutTeams")}</Button>
    </>
  );
}
