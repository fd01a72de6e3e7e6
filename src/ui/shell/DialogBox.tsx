import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../core/text/say";
import type { Dialog } from "../../session/dialogs";
import { Modal } from "../controls/Modal";
import { Button, Field, Form } from "../controls/parts";

/** office.js makes confirm() and prompt() throw, so questions are asked here. */
export function DialogBox({ dialog }: { readonly dialog: Dialog }): JSX.Element {
  const refuse = (): void =>
    dialog.kind === "password" ? dialog.answer(null) : dialog.answer(false);
  return (
    <Modal key={dialog} labelledBy="dialog-title" describedBy="dialog-text" onCancel={refuse}>
      {dialog.kind === "password" ? (
        <Password mistake={dialog.mistake} onAnswer={dialog.answer} />
      ) : (
        <div class="stack" dir="auto">
          <h2 id="dialog-title">{dialog.question.title}</h2>
          <p id="dialog-text">{dialog.question.text}</p>
          <div class="row">
            <Button first onPress={refuse}>
              {dialog.question.no}
            </Button>
            <Button kind="primary" onPress={() => dialog.answer(true)}>
              {dialog.question.yes}
            </Button>
          </div>
        </div>
      )}
    </Modal>
  );
}

function Password(props: {
  readonly mistake?: string;
  readonly onAnswer: (typed: string | null) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <Form onSubmit={() => props.onAnswer(typed)}>
      <h2 id="dialog-title">{say("lockedTitle")}</h2>
      <p id="dialog-text">{say("lockedText")}</p>
      <Field
        first
        label={say("password")}
        kind="password"
        value={typed}
        error={props.mistake}
        onInput={setTyped}
      />
      <div class="row">
        <Button onPress={() => props.onAnswer(null)}>{say("cancel")}</Button>
        <Button kind="primary" submits>
          {say("open")}
        </Button>
      </div>
    </Form>
  );
}
