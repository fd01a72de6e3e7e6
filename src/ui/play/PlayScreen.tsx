import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { playerAt } from "../../core/game/game";
import { askingsOf, hasAnswers } from "../../core/quiz/askings";
import { obey, promptOf, type Press } from "../../session/prompt";
import { PieceArt } from "../controls/art";
import { lazy } from "../controls/lazy";
import { English } from "../controls/parts";
import { TopBar } from "../controls/TopBar";
import type { Parts } from "../shell/parts";
import { Action } from "./Action";
import { BestPicks } from "./BestPicks";
import { Dice } from "./Dice";
import { Finish } from "./Finish";
import { LessonClock } from "./clock";
import { Log } from "./Log";
import type { MoreExtras } from "./More";
import "./play.css";
import "./tools.css";
import "./counting.css";
import "./finish.css";
import { AfterGame, hasRollButton } from "./PromptView";
import { Standings, standingsOf } from "./Standings";
import { ThrownDice } from "./thrown-dice";
import { Tools } from "./Tools";
import { Turn } from "./Turn";
import { useVoice } from "./voice/read-aloud";

const Results = lazy(async () => (await import("../controls/Results")).Results);
const ChosenChances = lazy(async () => (await import("./chances/LiveChances")).ChosenChances);

/** What a host adds to the screen. */
interface PlayExtras extends MoreExtras {
  readonly inBar?: ComponentChildren;
  readonly overPrompt?: ComponentChildren;
  readonly underPrompt?: ComponentChildren;
  readonly underWinner?: ComponentChildren;
  readonly overStandings?: ComponentChildren;
}

export function PlayScreen(props: Parts & PlayExtras): JSX.Element | null {
  const [thrown] = useState(() => new ThrownDice());
  useVoice(props);
  const [game, prompt] = [props.session.shown.value, promptOf(props)];
  if (!game || !prompt) return null;
  const parts = { ...props, game };
  const onPress = (press: Press): Promise<void> => props.notice.attempt(() => obey(props, press));
  // Real dice lie on the table, so there are none to show before the first throw.
  const hasSmallDice =
    !hasRollButton(prompt) &&
    prompt.kind !== "round" &&
    (prompt.kind !== "faces" || game.rolls > 0);
  const { liveChances, rollsToGo } = props.preferences.current.value;
  return (
    <>
      <TopBar navigation={props.navigation}>{props.inBar}</TopBar>
      <LessonClock session={props.session} />
      <div class="body stack play">
        {prompt.kind === "over" ? (
          <>
            <Finish {...parts}>
              {props.underWinner}
              <AfterGame {...prompt} onPress={onPress} />
            </Finish>
            {hasAnswers(game) && <Results {...props} askings={askingsOf(game)} />}
          </>
        ) : (
          <>
            <div class="stack turn-and-board">
              <Turn {...parts}>{hasSmallDice && <Dice {...parts} />}</Turn>
              <BestPicks {...parts} />
              <Action
                {...parts}
                prompt={prompt}
                thrown={thrown}
                dice={<Dice {...parts} />}
                onPress={onPress}
              >
                {props.overPrompt}
              </Action>
              {props.underPrompt}
            </div>
            {props.overStandings}
            <Standings
              standings={standingsOf(parts.game)}
              pieceOf={(seat) => (
                <PieceArt pictures={parts.pictures} piece={playerAt(parts.game, seat).piece} />
              )}
            />
          </>
        )}
        <Log game={game} isOver={prompt.kind === "over"} />
        {(rollsToGo || liveChances) && (
          <English>
            <ChosenChances {...parts} />
          </English>
        )}
      </div>
      <Tools {...parts} thrown={thrown} />
    </>
  );
}
