import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../taskpane/controls/parts";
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
        Open a file
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt"
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
      <p class="hint">
        An .xlsx or .csv with a board, or with Question and Answer columns. You can also drop it on
        this page. It stays on this device.
      </p>
    </>
  );
}
