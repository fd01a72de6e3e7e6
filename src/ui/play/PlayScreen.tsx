import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Uses } from "../shell/parts";
import { BigScreenButton } from "../../hosts/excel/screens/BigScreenButton";
import { TopBar } from "../controls/TopBar";
import { LessonClock } from "./LessonClock";
import { useVoice } from "./voice/use-voice";
import { Action } from "./Action";
import { BestPicks } from "./BestPicks";
import { Finish } from "./Finish";
import { Log } from "./Log";
import "./play.css";
import "./tools.css";
import "./counting.css";
import "./finish.css";
import { Standings } from "./Standings";
import { ThrownDice } from "./thrown-dice";
import { Tools } from "./Tools";
import { Turn } from "./Turn";

export type PlayParts = Uses<
  | "host"
  | "navigation"
  | "notice"
  | "preferences"
  | "pictures"
  | "session"
  | "animator"
  | "games"
  | "dialogs"
  | "drawing"
>;

/** What a host adds to the screen. */
interface PlayExtras {
  /** Under the Roll button. */
  readonly board?: ComponentChildren;
  /** Over the standings. */
  readonly offer?: ComponentChildren;
  /** At the end of a game, under Rematch. */
  readonly afterwards?: ComponentChildren;
  /** Under the log. */
  readonly chances?: ComponentChildren;
}

export function PlayScreen({
  board,
  offer,
  afterwards,
  chances,
  ...parts
}: PlayParts & PlayExtras): JSX.Element | null {
  const [thrown] = useState(() => new ThrownDice());
  useVoice(parts);
  const game = parts.session.shown.value;
  if (!game) return null;
  const isOver = parts.session.phase.value === "over";
  return (
    <>
      <TopBar navigation={parts.navigation}>
        <BigScreenButton />
      </TopBar>
      <LessonClock session={parts.session} />
      <div class="body stack play">
        {isOver ? (
          <Finish {...parts} game={game}>
            {afterwards}
          </Finish>
        ) : (
          <>
            <div class="stack turn-and-board">
              <Turn {...parts} game={game} />
              <BestPicks {...parts} game={game} />
              <Action {...parts} game={game} thrown={thrown} />
              {board}
            </div>
            {offer}
            <Standings {...parts} game={game} />
          </>
        )}
        <Log game={game} isOver={isOver} />
        {chances}
      </div>
      <Tools {...parts} game={game} thrown={thrown} />
    </>
  );
}
