import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DialogWindow } from "../host/dialogs";
import type { StateProps } from "./page-state";

/** The id of the frame of a pane's dialog. */
export function dialogFrameId({ opener }: DialogWindow): string {
  return opener.person === "user" ? "dialog" : "coauthor-dialog";
}

/** The windows that panes have opened. The page stands for the screen. */
export function OpenDialogs({ state }: StateProps): JSX.Element {
  return (
    <>
      {state.host.dialogs.all.value.map((dialog) => (
        <DialogFrame key={dialog} state={state} dialog={dialog} />
      ))}
    </>
  );
}

function DialogFrame({ state, dialog }: StateProps & { dialog: DialogWindow }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [isAside, setAside] = useState(false);
  const id = dialogFrameId(dialog);
  // As with any window, the focus goes back to where it came from.
  useLayoutEffect(() => {
    const pane = document.activeElement;
    return () => void (pane instanceof HTMLIFrameElement && pane.contentWindow?.focus());
  }, []);
  return (
    <section
      class={isAside ? "pane dialog-window aside" : "pane dialog-window"}
      style={isAside ? undefined : { width: `${dialog.width}%`, height: `${dialog.height}%` }}
      aria-label="Dialog"
    >
      <header>
        <h2>UpDown</h2>
        <button aria-pressed={isAside} onClick={() => setAside(!isAside)}>
          Move aside
        </button>
        <button onClick={() => frame.current?.contentWindow?.location.reload()}>Reload</button>
        <button aria-label="Close the dialog" onClick={() => state.host.dialogs.dismiss(dialog)}>
          ×
        </button>
      </header>
      <iframe
        ref={frame}
        id={id}
        name={id}
        title="Dialog"
        src={dialog.url}
        onLoad={() => frame.current?.contentWindow?.focus()}
      />
    </section>
  );
}
