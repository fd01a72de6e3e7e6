import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../core/text/say";
import { Button } from "./parts";

interface CopierProps {
  readonly label: string;
  readonly action: string;
  readonly text: string;
  readonly isFirst?: boolean;
  /** Beside the button. */
  readonly children?: ComponentChildren;
}

export function Copier({ label, action, text, isFirst, children }: CopierProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTold(say("linkCopied"));
    } catch {
      // Excel on the web may keep the clipboard from its add-ins.
      box.current?.focus();
      box.current?.select();
      setTold(say("linkSelected"));
    }
  };
  return (
    <div class="stack share-link">
      <input
        ref={box}
        type="text"
        readOnly
        dir="ltr"
        aria-label={label}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <Button first={isFirst} kind="primary" onPress={copy}>
          {action}
        </Button>
        {children}
      </div>
      <p role="status">{told}</p>
    </div>
  );
}
