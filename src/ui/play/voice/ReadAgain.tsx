import type { JSX } from "preact";
import { say } from "../../../core/text/say";
import { Button } from "../../controls/parts";

/** Only a picture, as it is for a child who cannot read. */
export function ReadAgain({ onPress }: { readonly onPress: () => void }): JSX.Element {
  return (
    <Button
      class="read-again"
      icon="sound"
      label={say("readAgain")}
      shortcut="L"
      onPress={onPress}
    />
  );
}
