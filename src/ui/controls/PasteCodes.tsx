import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { handoutOf, MOST_CODES, readCodes, type PastedCodes } from "../../core/storage/hand-in";
import { forPupils } from "../../core/storage/link";
import { isolate, say, TranslatedError } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Button, PasteBox } from "./parts";

/** Enough of a line to find it by. */
const SHOWN_LETTERS = 24;

/** Takes in the codes that pupils have handed in, and names each line that counts nothing. */
export function PasteCodes(
  props: Uses<"store" | "doc" | "notice"> & { readonly onAdded: () => Promise<void> },
): JSX.Element {
  const { store, doc, notice } = props;
  const [text, setText] = useState<string | null>(null);
  const [outcome, setOutcome] = useState<PastedCodes | null>(null);
  if (text === null) return <Button onPress={() => setText("")}>{say("pasteCodes")}</Button>;

  const add = async (): Promise<void> => {
    if (text.trim().split("\n").length > MOST_CODES)
      throw new TranslatedError(say("tooManyCodes", { most: MOST_CODES }));
    const [entries, setup] = [await store.read(), doc.lastGood.peek()];
    // The link may have been made on another computer, from these same questions.
    const present = setup ? [handoutOf(forPupils({ setup, questions: doc.questions.peek() }))] : [];
    const read = readCodes(text, new Map([...present, ...entries]), new Date());
    if (read.toStore.length > 0)
      await store.change([...present.filter(([key]) => !entries.has(key)), ...read.toStore]);
    setOutcome(read);
    if (read.faults.length === 0) setText("");
    await props.onAdded();
  };
  return (
    <div class="stack">
      <PasteBox label={say("pupilsCodes")} placeholder="UD1-…" value={text} onInput={setText} />
      <Button disabled={!text.trim()} onPress={() => notice.attempt(add)}>
        {say("addCodes")}
      </Button>
      <div role="status">
        {outcome && <b>{say("codesAdded", { count: outcome.toStore.length })}</b>}
        {outcome?.faults.map(({ line, text, fault }) => (
          <p class="error">
            {say("codeFault", {
              line,
              fault,
              text: isolate(
                text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}…` : text,
              ),
            })}
          </p>
        ))}
      </div>
    </div>
  );
}
