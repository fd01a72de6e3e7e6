import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SheetCells } from "../../../core/table/earlier-boards";
import { SETTING_KEYS, SETTINGS, setupOf, showSetting } from "../../../core/table/settings";
import { listWords } from "../../../core/text/english";
import { offersMove, type UsesPane } from "../parts";
import { moveSheetSettings, restoreBoard } from "../table/edits";
import { findStrayBoard } from "../table/other-sheets";
import { Button } from "../../../ui/controls/parts";
import "./sheet-news.css";

type NewsParts = UsesPane<"table" | "notice" | "preferences" | "navigation">;

/** What has happened to the UpDown sheet, for as long as it is so. */
export function SheetNews(parts: NewsParts): JSX.Element {
  const { sheetNews } = parts.table;
  const news = sheetNews.value;
  const close = (): null => (sheetNews.value = null);
  return (
    <>
      {news?.kind === "gone" && (
        <Message onClose={close}>
          The UpDown sheet has gone. It will be made again, with the last good board, for the next
          game.
        </Message>
      )}
      {news?.kind === "renamed" && (
        <Message onClose={close}>
          The UpDown sheet is now called “{news.name}”. It is still used, but name it UpDown again,
          or it will not be found next time.
        </Message>
      )}
      {news?.kind === "made" && <StrayBoard {...parts} />}
      <LostSettings {...parts} />
      {offersMove(parts) && <MoveOffer {...parts} />}
    </>
  );
}

function MoveOffer({ table, notice, preferences }: NewsParts): JSX.Element {
  const close = (): void => preferences.set({ wasAskedToMove: true });
  const move = (): Promise<void> => notice.attempt(() => moveSheetSettings(table).then(close));
  return (
    <Message onClose={close} action={<Button onPress={move}>Move the settings</Button>}>
      On the UpDown sheet, deleting a jump’s row also deletes the setting beside it. They can move
      to the top row.
    </Message>
  );
}

function StrayBoard(parts: NewsParts): JSX.Element | null {
  const { table, notice } = parts;
  const [stray, setStray] = useState<SheetCells | null>(null);
  const close = (): null => (table.sheetNews.value = null);
  useEffect(() => {
    void notice.attempt(async () => setStray((await findStrayBoard(table.sheet)) ?? close()));
  }, [table.sheet.names.value]);
  if (!stray) return null;
  const use = (): Promise<void> => notice.attempt(() => restoreBoard(table, stray));
  return (
    <Message onClose={close} action={<Button onPress={use}>Copy it to UpDown</Button>}>
      No sheet was called UpDown, so a new one has the Classic board. Is your board on “{stray.name}
      ”?
    </Message>
  );
}

function LostSettings({ table, notice }: NewsParts): JSX.Element | null {
  const [lost, reading] = [table.lostSettings.value, table.reading.value];
  if (!lost || !reading) return null;
  const keys = SETTING_KEYS.filter((key) => key in lost);
  const before = { ...reading.settings, ...lost };
  const isOne = keys.length === 1;
  const changes = keys.map(
    (key) => `${SETTINGS[key].label} is now ${showSetting(key, reading.settings)}`,
  );
  const putBack = (): Promise<void> =>
    notice.attempt(() => table.saveSettings(setupOf(before, reading.jumps), keys));
  return (
    <Message
      onClose={() => (table.lostSettings.value = null)}
      action={<Button onPress={putBack}>{isOne ? "Put it back" : "Put them back"}</Button>}
    >
      {isOne ? "A setting has" : `${keys.length} settings have`} gone from the sheet, so{" "}
      {listWords(changes, "and")}.
    </Message>
  );
}

function Message(props: {
  readonly onClose: () => void;
  readonly action?: JSX.Element;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="warning closable sheet-news">
      <div class="stack">
        <p>{props.children}</p>
        {props.action}
      </div>
      <Button kind="quiet" icon="close" label="Close message" onPress={props.onClose} />
    </div>
  );
}
