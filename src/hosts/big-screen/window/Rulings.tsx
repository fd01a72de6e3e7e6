import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../core/text/say";
import { Button } from "../../../ui/controls/parts";
import type { Receiver } from "./receiver";

/** Skip and Finish now. The pane, where a dialog would ask, is hidden behind this window. */
export function Rulings({
  receiver,
  isMoving,
}: {
  receiver: Receiver;
  isMoving: boolean;
}): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const finish = (): void => {
    setAsking(false);
    receiver.press({ on: "finish" });
  };
  return isAsking ? (
    <div class="finish-now" role="alert">
      <b>{say("finishTitle")}</b>
      <Button kind="primary" onPress={finish}>
        {say("finishNow")}
      </Button>
      <Button onPress={() => setAsking(false)}>{say("keepPlaying")}</Button>
    </div>
  ) : (
    <>
      <Button
        kind="quiet"
        icon="skip"
        label={say("skipTurn")}
        disabled={isMoving}
        onPress={() => receiver.press({ on: "skip-turn" })}
      />
      <Button kind="quiet" icon="flag" label={say("finishNow")} onPress={() => setAsking(true)} />
    </>
  );
}
