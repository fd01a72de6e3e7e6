import type { JSX } from "preact";
import type { Pane } from "./pane";
import { Button } from "../controls/parts";

const UNSAVED =
  "The workbook is full, so this game is not being saved. Delete a saved game or a picture.";

/** What the user should know or do. It lies at the foot, so that it never moves the Roll button. */
export function Notices({ pane }: { readonly pane: Pane }): JSX.Element {
  const { projector, notice, table } = pane;
  const lasting = [
    (pane.waiting.value ?? projector.trouble.value)?.message,
    projector.isFull.value && UNSAVED,
  ].filter((text) => typeof text === "string");
  return (
    <div class="notices" role="alert">
      {lasting.map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
      {[notice, table.news].map(
        (message) =>
          message.value &&
          !lasting.includes(message.value) && (
            <div key={message.value} class="warning closable">
              <p>{message.value}</p>
              <Button
                kind="quiet"
                icon="close"
                label="Close message"
                onPress={() => (message.value = null)}
              />
            </div>
          ),
      )}
    </div>
  );
}
