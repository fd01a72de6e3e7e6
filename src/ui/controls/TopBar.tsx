import type { ComponentChildren, JSX } from "preact";
import { say } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Button } from "./parts";

/** The bar over the two screens that a child uses. */
export function TopBar({
  navigation,
  children,
}: Uses<"navigation"> & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="bar top-bar">
      <Button kind="quiet" icon="menu" shortcut="Escape" onPress={() => navigation.go("menu")}>
        {say("menu")}
      </Button>
      <h1 tabIndex={-1}>
        <Wordmark />
      </h1>
      {children}
    </div>
  );
}

export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark" lang="en" dir="ltr">
      <span>Up</span>
      <span>Down</span>
    </span>
  );
}

/** A page that only says why there is no game. */
export function CannotPlay(props: { why: string; children: ComponentChildren }): JSX.Element {
  return (
    <main>
      <div class="body stack">
        <h1>
          <Wordmark />
        </h1>
        <p class="warning" role="alert">
          {props.why}
        </p>
        {props.children}
      </div>
    </main>
  );
}
