import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPicture } from "../../../core/scene/sprite";
import { say } from "../../../core/text/say";
import type { Prompt } from "../../../session/prompt";
import type { SceneProps } from "../../../ui/controls/board/Sprites";
import { useEnlargement } from "../../../ui/controls/board/window";
import { Button, Art } from "../../../ui/controls/parts";
import { PromptView, hasRollButton } from "../../../ui/play/PromptView";
import { Standings } from "../../../ui/play/Standings";
import { ThrownDice } from "../../../ui/play/thrown-dice";
import type { Panel } from "../to-screen";
import { CountedOut } from "../../../ui/play/CountQuestion";
import { SceneBanner, SceneDice } from "../../../ui/controls/board/ScenePanel";
import { FittedWords } from "./FittedWords";
import type { Receiver } from "./receiver";

const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];
/** Of its size in the pane. What still does not fit scrolls. */
const LEAST_SIZE = 0.75;

/** Beside the board: the turn, the last move, what to do next, and the standings. */
export function GamePanel({
  receiver,
  panel,
  prompt,
}: {
  receiver: Receiver;
  panel: Panel;
  prompt: Prompt;
}): JSX.Element {
  const { scene } = receiver;
  const { standings } = panel;
  const kind = panel.isAway ? "away" : prompt.kind;
  const [thrown] = useState(() => new ThrownDice());
  const isHeld = prompt.kind === "faces" && receiver.isWaiting.value;
  const hasBanner = useComputed(() =>
    scene.value?.sprites.some(({ name, box }) => name === "UpDown banner" && box),
  ).value;

  const pieceOf = (seat: number): JSX.Element => <Piece key={seat} scene={scene} seat={seat} />;
  const isRoomy = kind !== "question" && kind !== "round" && standings.length <= 4;
  const hasLargeDice = !panel.isAway && hasRollButton(prompt);
  const fitTo = `${kind} ${innerWidth} ${innerHeight}`;

  // Nobody can scroll from the back of a room, so a long question makes all of it smaller.
  const content = useRef<HTMLDivElement>(null);
  const enlargement = useEnlargement();
  useLayoutEffect(() => {
    const room = content.current?.parentElement;
    for (const size of SIZES.filter((each) => each * enlargement >= LEAST_SIZE)) {
      content.current?.style.setProperty("zoom", String(size));
      if (!room || room.scrollHeight <= room.clientHeight) return;
    }
  });

  return (
    <div class="body game-panel" data-prompt={kind} tabIndex={0}>
      <div ref={content} class="stack">
        {hasBanner ? (
          <div role="alert">
            <SceneBanner scene={scene} />
          </div>
        ) : (
          <div class="turn-and-move">
            <div class="turn">
              {pieceOf(standings.findIndex(({ isCurrent }) => isCurrent))}
              <h2>
                <FittedWords scene={scene} of="turn" fitTo={fitTo} />
              </h2>
            </div>
            <div class="last-move">
              {!hasLargeDice && <SceneDice scene={scene} />}
              <p role="status">
                <FittedWords scene={scene} of="story" fitTo={fitTo} />
              </p>
            </div>
          </div>
        )}
        {panel.isAway ? (
          <div class="card stack">
            <p>{say("bigScreenAway")}</p>
            <Button first kind="primary" onPress={() => receiver.press({ on: "game" })}>
              {say("carryOn")}
            </Button>
          </div>
        ) : (
          <PromptView
            prompt={isHeld ? { ...prompt, canRoll: false } : prompt}
            thrown={thrown}
            dice={<SceneDice scene={scene} />}
            onPress={(press) => receiver.press(press)}
          />
        )}
        <CountedOut {...panel.counted} />
        {panel.coaching && (
          <p class="coach" role="status">
            {panel.coaching}
          </p>
        )}
        <Standings standings={standings} pieceOf={pieceOf} isRoomy={isRoomy} />
      </div>
    </div>
  );
}

/** The picture that a seat's piece has on the board. */
function Piece({ scene, seat }: SceneProps & { seat: number }): JSX.Element | null {
  const name = `UpDown piece ${seat + 1}`;
  const look = useComputed(
    () => scene.value?.sprites.find((each) => each.name === name)?.look,
  ).value;
  return look && isPicture(look) ? <Art class="piece" picture={look} alt="" /> : null;
}
