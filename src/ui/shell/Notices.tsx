import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { say } from "../../core/text/say";
import { Button } from "../controls/parts";
import { WaysOut } from "../controls/ways-out";
import { isNotLoaded } from "./notice";
import type { Uses } from "./parts";

interface NoticesProps extends Uses<"notice"> {
  /** Shown for as long as they are so. */
  readonly lasting: readonly string[];
  readonly children?: ComponentChildren;
}

/** What the user should know or do. It lies at the foot, so that it never moves the Roll button. */
export function Notices({ notice, lasting, children }: NoticesProps): JSX.Element {
  const message = notice.text.value;
  const waysOut = useContext(WaysOut);
  return (
    <div class="notices" role="alert">
      {lasting.map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {message && !lasting.includes(message) && (
        <div key={message} class="warning closable">
          <p dir="auto" lang={notice.lang.value}>
            {message}
          </p>
          {isNotLoaded(notice.cause.value) && (
            <Button onPress={waysOut?.renew}>{say("tryAgain")}</Button>
          )}
          <Button
            kind="quiet"
            icon="close"
            label={say("closeMessage")}
            onPress={() => notice.show(null)}
          />
        </div>
      )}
      {children}
    </div>
  );
}
