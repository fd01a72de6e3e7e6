import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../../core/text/say";
import { Button } from "../../ui/controls/parts";
import { chooseFile } from "./choose-file";
import type { PageParts } from "./parts";

export function FileButton(parts: PageParts): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or choosing the same file again would go unnoticed.
    input.value = "";
    if (file) void chooseFile(parts, file);
  };
  return (
    <>
      <Button icon="load" onPress={() => picker.current?.click()}>
        {say("openFile")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
      <p class="hint">{say("openFileHint")}</p>
    </>
  );
}
