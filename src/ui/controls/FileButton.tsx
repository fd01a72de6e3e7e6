import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./parts";

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, "onPress"> {
  readonly accept: string;
  readonly multiple?: boolean;
  readonly onFile: (file: File) => unknown;
}

export function FileButton({ accept, multiple, onFile, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would go unnoticed.
    input.value = "";
    for (const file of files) onFile(file);
  };
  return (
    <>
      <Button {...button} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  );
}
