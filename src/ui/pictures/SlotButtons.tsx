import type { JSX } from "preact";
import type { PictureSlot } from "../../core/storage/pictures";
import type { Unreadable } from "../../core/storage/versioned";
import type { Uses } from "../shell/parts";
import { FileButton } from "../controls/FileButton";
import { Button } from "../controls/parts";

export type SlotParts = Uses<"pictures" | "notice" | "dialogs">;

interface SlotProps extends SlotParts {
  readonly slot: PictureSlot;
}

interface SlotButtonsProps extends SlotProps {
  /** As in "the board" or "the green frog". */
  readonly name: string;
  readonly hasPhoto: boolean;
  readonly onFile: (file: File) => Promise<void>;
  readonly onRemove: () => Promise<void>;
}

/** Choose and Remove. A stored picture that cannot be read is never overwritten, only removed. */
export function SlotButtons(props: SlotButtonsProps): JSX.Element {
  const { pictures, notice, dialogs, slot, name } = props;
  const isFaulty = slot in pictures.faults.value;

  const take = (file: File): Promise<void> => {
    notice.show(null);
    return notice.attempt(() => props.onFile(file));
  };
  const remove = async (): Promise<void> => {
    const isSure = await dialogs.ask({
      title: "Remove this picture?",
      text: `The picture for the ${name} will be deleted.`,
      yes: "Remove it",
      no: "Keep it",
    });
    if (isSure) await notice.attempt(props.onRemove);
  };

  return (
    <div class="slot-buttons">
      <FileButton
        label={`Choose a picture for the ${name}`}
        disabled={isFaulty}
        accept="image/png,image/jpeg"
        onFile={take}
      >
        {slot === "board" ? "Choose a picture" : "Choose"}
      </FileButton>
      <Button
        kind="quiet"
        icon="bin"
        label={`Remove the picture for the ${name}`}
        disabled={!props.hasPhoto && !isFaulty}
        onPress={remove}
      />
    </div>
  );
}

const FAULTS: Record<Unreadable, string> = {
  damaged: "The stored picture is damaged. Remove it to choose another.",
  newer: "This picture was stored by a newer UpDown. Update UpDown to see it, or remove it.",
};

export function SlotFault({ pictures, slot }: SlotProps): JSX.Element | null {
  const fault = pictures.faults.value[slot];
  return fault ? <p class="error">{FAULTS[fault]}</p> : null;
}
