import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasRulings, type Game } from "../../../core/game/game";
import { ZOOM_LIMITS } from "../../../core/scene/layout";
import type { Scene } from "../../../core/scene/scene";
import { say } from "../../../core/text/say";
import { promptOf } from "../../../session/prompt";
import { CountBoard } from "../../../ui/controls/board/CountBoard";
import { SceneBoard } from "../../../ui/controls/board/Sprites";
import { Button } from "../../../ui/controls/parts";
import { PlayScreen } from "../../../ui/play/PlayScreen";
import type { Pane, UsesPane } from "../parts";
import { BoardOffer } from "./BoardOffer";

export function ExcelPlay(pane: Pane): JSX.Element | null {
  const [game, prompt] = [pane.session.shown.value, promptOf(pane)];
  if (!game) return null;
  return (
    <PlayScreen
      {...pane}
      inBar={<BigScreenButton {...pane} />}
      // Excel tells of no tap on a square, so the way ahead is drawn in the pane too.
      overPrompt={
        prompt?.kind === "count" && (
          <CountBoard
            scene={pane.drawing.scenes.sceneOf(game, null, false)}
            count={prompt}
            onSquare={(square) => pane.animator.counting.tap(square)}
          />
        )
      }
      underPrompt={pane.view.problem.value && <PaneBoard {...pane} game={game} />}
      overStandings={!game.over && <BoardOffer {...pane} game={game} />}
      smallTools={<Zoom {...pane} />}
      underRulings={
        <p class="hint" role="status">
          {hasRulings(game) ? say("outOfResults") : say("keepsOutOfResults")}
        </p>
      }
    />
  );
}

function BigScreenButton({ bigScreen }: UsesPane<"bigScreen">): JSX.Element {
  const isOpen = bigScreen.state.value === "open";
  return (
    <Button
      kind="quiet"
      icon="screen"
      class="big-screen-button"
      shortcut="V"
      pressed={isOpen}
      onPress={() => (isOpen ? bigScreen.close() : bigScreen.open())}
    >
      {say("bigScreen")}
    </Button>
  );
}

/** The game in the pane, for as long as Excel will not let us draw it on the sheet. */
function PaneBoard({ drawing, pictures, game }: Pane & { readonly game: Game }): JSX.Element {
  const scene = useSignal<Scene | null>(null);
  useLayoutEffect(() => {
    scene.value = drawing.scenes.sceneOf(game, null, false);
  }, [game, pictures.photos.value]);
  return <SceneBoard scene={scene} />;
}

function Zoom({ drawing, preferences }: UsesPane<"drawing" | "preferences">): JSX.Element {
  const { zoom } = drawing;
  return (
    <>
      <Button
        icon="smaller"
        repeats
        shortcut="-"
        disabled={zoom <= ZOOM_LIMITS.min}
        onPress={() => preferences.set({ zoom: zoom - 1 })}
      >
        {say("smaller")}
      </Button>
      <Button
        icon="larger"
        repeats
        shortcut="+"
        disabled={zoom >= ZOOM_LIMITS.max}
        onPress={() => preferences.set({ zoom: zoom + 1 })}
      >
        {say("larger")}
      </Button>
    </>
  );
}
