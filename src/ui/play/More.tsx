import type { JSX, ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tellPositions } from "../../core/game/telling";
import { say } from "../../core/text/say";
import { PlayChoices, MuteButton } from "../controls/choices";
import type { PlayProps } from "../shell/parts";
import { Button } from "../controls/parts";
import { TeacherControls } from "./TeacherControls";

/** What a host adds. */
export interface MoreExtras {
  readonly smallTools?: ComponentChildren;
  readonly underRulings?: ComponentChildren;
}

/** The controls that a game seldom needs. Closed, they are only hidden, so their keys work. */
export function More(
  props: PlayProps<"session" | "dialogs" | "preferences"> &
    MoreExtras & { readonly isOpen: boolean; readonly children: ComponentChildren },
): JSX.Element {
  const { preferences, game, isOpen } = props;
  const [told, setTold] = useState<{ text: string; times: number } | null>(null);
  const [showsControls, setShowsControls] = useState(false);
  const tell = (): void => setTold({ text: tellPositions(game), times: (told?.times ?? 0) + 1 });
  return (
    <>
      <div class="stack more" hidden={!isOpen}>
        {!game.over && (
          <details
            open={showsControls}
            onToggle={({ currentTarget }) => setShowsControls(currentTarget.open)}
          >
            <summary>{say("teachersControls")}</summary>
            {showsControls && isOpen && (
              <TeacherControls {...props}>{props.underRulings}</TeacherControls>
            )}
          </details>
        )}
        {!(showsControls && !game.over) && (
          <PlayChoices preferences={preferences} setup={game.setup} />
        )}
        {props.children}
        <div class="row small-tools" hidden={showsControls && !game.over}>
          {props.smallTools}
          <Button icon="help" shortcut="P" onPress={tell}>
            {say("positions")}
          </Button>
          <MuteButton preferences={preferences} showsName />
        </div>
      </div>
      <div role="status" class="positions">
        {/* A new element each time, so that the same words are read again. */}
        {told?.text === tellPositions(game) && <p key={told.times}>{told.text}</p>}
      </div>
    </>
  );
}
