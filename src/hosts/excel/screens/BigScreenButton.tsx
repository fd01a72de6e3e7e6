import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { say } from "../../../core/text/say";
import { Button } from "../../../ui/controls/parts";
import { BigScreenContext } from "../../../ui/controls/charts/big-screen";

export function BigScreenButton(): JSX.Element | null {
  const bigScreen = useContext(BigScreenContext);
  if (!bigScreen) return null;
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
