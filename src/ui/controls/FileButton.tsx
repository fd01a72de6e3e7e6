import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./parts";

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, "onPress"> {
  readonly accept: string;
  readonly onFile: (file: File) => unknown;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or choosing the same file again would go unnoticed.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button {...button} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  );
}
