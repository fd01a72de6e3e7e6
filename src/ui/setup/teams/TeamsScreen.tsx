import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealTeams, membersOf } from "../../../core/quiz/teams";
import { DEFAULT_PREFERENCES } from "../../../core/storage/preferences";
import { say } from "../../../core/text/say";
import { suitQuizToTeams } from "../../../session/edit-document";
import type { Uses } from "../../shell/parts";
import { Button, Screen } from "../../controls/parts";
import { ClassListForm } from "./ClassListForm";
import { Dealer } from "./Dealer";
import { TeamCards } from "./TeamCards";
import "./teams.css";

interface TeamsProps extends Uses<
  "preferences" | "pictures" | "notice" | "device" | "dialogs" | "doc"
> {
  readonly onClose: () => void;
}

const USUAL_TEAMS = 4;

/** Makes the players of the next game out of a class list. Each change is remembered at once. */
export function TeamsScreen({ onClose, ...parts }: TeamsProps): JSX.Element {
  const { preferences, device, dialogs } = parts;
  const { players, classList } = preferences.current.value;
  const present = membersOf(players);
  // A rematch of a saved game may have brought another class's teams.
  const everyone = present.every((name) => classList.includes(name)) ? classList : present;
  const teams = players.filter(({ members }) => members).length;
  const [isListOpen, setListOpen] = useState(false);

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
    onClose();
  };

  if (teams === 0 || isListOpen) {
    return (
      <Screen title={say("teams")} onBack={teams === 0 ? onClose : () => setListOpen(false)}>
        <ClassListForm
          notice={parts.notice}
          remembered={everyone}
          teams={teams || USUAL_TEAMS}
          readCells={parts.doc.cells?.selectedText}
          onDeal={deal}
        />
      </Screen>
    );
  }
  return (
    <>
      <Screen title={say("teams")} onBack={onClose}>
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
      </Screen>
      <div class="foot stack">
        <Button
          first
          kind="primary"
          onPress={() => {
            preferences.set({});
            onClose();
          }}
        >
          {say("done")}
        </Button>
      </div>
    </>
  );
}
