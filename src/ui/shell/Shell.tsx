import { Fragment, type ComponentChildren, type JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { say } from "../../core/text/say";
import { ignoreRepeatedClicks } from "../controls/clicks";
import { keepFocus, returnFocusAfterPointing } from "../controls/focus";
import { isAnyKey, pressShortcut, useKeys } from "../controls/keys";
import { Button, English } from "../controls/parts";
import { WaysOut } from "../controls/ways-out";
import { DialogBox } from "./DialogBox";
import { ENGLISH_SCREENS } from "./navigation";
import { explain } from "./notice";
import type { Uses } from "./parts";
import "./app.css";

interface ShellProps extends Uses<"navigation" | "session" | "dialogs" | "store" | "notice"> {
  /** A screen starts afresh when this changes. */
  readonly name: string;
  readonly notices: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What surrounds every screen, on any host: the focus, the keys, notices and dialogs. */
export function Shell(props: ShellProps): JSX.Element {
  const { navigation, session } = props;
  const screen = navigation.screen.value;
  useLayoutEffect(() => keepFocus(document.body), []);
  useLayoutEffect(ignoreRepeatedClicks, []);
  useLayoutEffect(() => (screen === "play" ? returnFocusAfterPointing() : undefined), [screen]);
  useKeys((event) => {
    // A child who is told to press any key may well press the one for Undo.
    if (session.phase.value !== "spinning" || !isAnyKey(event)) pressShortcut(event);
    // A screen that is still loading has no Back button yet.
    if (event.key === "Escape" && !event.defaultPrevented && screen !== "opening")
      navigation.back();
  });

  const waysOut = {
    navigation,
    renew: () => props.notice.attempt(() => reloadIfOnline(props)),
  };
  const dialog = props.dialogs.current.value;
  const Marked = ENGLISH_SCREENS.includes(screen) ? English : Fragment;
  return (
    <main key={props.name} tabIndex={screen === "opening" ? undefined : -1}>
      <WaysOut.Provider value={waysOut}>
        <Guarded navigation={navigation}>
          <Marked>{props.children}</Marked>
        </Guarded>
        {props.notices}
        <Marked>{dialog && <DialogBox dialog={dialog} />}</Marked>
      </WaysOut.Provider>
    </main>
  );
}

/** After an update of the site, the code that this page asks for is gone. Offline, a reload would end play. */
async function reloadIfOnline({ store }: Uses<"store">): Promise<void> {
  // A picture, since the pane's security policy allows no other request.
  const icon = Object.assign(new Image(), { src: `assets/icon-16.png?${Date.now()}` });
  if (await icon.decode().catch(() => "offline")) return;
  await store.flush();
  location.reload();
}

/** A screen that fails to draw says so, and leaves a way out. */
function Guarded({
  navigation,
  children,
}: Uses<"navigation"> & { children: ComponentChildren }): JSX.Element {
  const error: unknown = useErrorBoundary()[0];
  if (!error) return <>{children}</>;
  return (
    <div class="body stack">
      <p class="warning" role="alert">
        {explain(error)}
      </p>
      <Button first onPress={() => navigation.go("menu")}>
        {say("backToMenu")}
      </Button>
    </div>
  );
}
