import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { areaAddress, areaAt } from "../../files/xlsx/area";
import type { Box } from "../../files/xlsx/book";
import { areaBox } from "../../files/xlsx/lines";
import { px } from "./Cells";
import type { DeskProps } from "./desk";
import { copy, paste, press } from "./keys";
import { choicesOf, validationAt } from "./validation";

export function boxCss({ left, top, width, height }: Box): Record<string, string> {
  return { left: px(left), top: px(top), width: px(width), height: px(height) };
}

/** The selection, and the input over the active cell, which is invisible until something is typed. */
export function Editor({ desk }: DeskProps): JSX.Element {
  void desk.tick.value;
  const { sheet, host } = desk;
  const { selection } = sheet;
  const cell = areaAt(selection.top, selection.left);
  const box = areaBox(sheet, cell, host.conditions.scaling);
  const validation = validationAt(sheet, cell);
  const choices = choicesOf(validation);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    desk.keyboard = input.current;
    input.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [sheet.id, cell.top, cell.left]);

  return (
    <>
      <div
        class="selection"
        hidden={desk.selectedShapeId.value !== null}
        style={boxCss(areaBox(sheet, selection, host.conditions.scaling))}
      />
      <input
        ref={input}
        class={desk.draft.value === null ? "editor" : "editor editing"}
        style={boxCss(box)}
        aria-label={`Cell ${areaAddress(cell)}`}
        autocomplete="off"
        onInput={({ currentTarget }) => desk.edit(currentTarget.value)}
        onKeyDown={(event) => press(desk, event)}
        onCopy={(event) => copy(desk, event)}
        onPaste={(event) => paste(desk, event)}
      />
      {choices.length > 0 && (
        <select
          class="choices"
          aria-label="Choices for this cell"
          style={{ left: px(box.left + box.width), top: px(box.top) }}
          value={desk.entry}
          onChange={({ currentTarget }) =>
            desk.act((user, id) => user.type(id, areaAddress(cell), currentTarget.value))
          }
        >
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
      {validation?.prompt?.showPrompt && (
        <p
          class="prompt"
          style={{ left: px(box.left + box.width / 2), top: px(box.top + box.height) }}
        >
          <strong>{validation.prompt.title}</strong>
          {validation.prompt.message}
        </p>
      )}
    </>
  );
}

export function FormulaBar({ desk }: DeskProps): JSX.Element {
  void desk.tick.value;
  const shape = desk.sheet.shapes.find(({ id }) => id === desk.selectedShapeId.value);
  return (
    <div class="formula-bar">
      <span>{shape?.name ?? areaAddress(desk.sheet.selection)}</span>
      <i aria-hidden="true">fx</i>
      <input
        aria-label="Formula bar"
        autocomplete="off"
        value={desk.draft.value ?? desk.entry}
        onInput={({ currentTarget }) => desk.edit(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "Escape") return;
          press(desk, event);
          desk.focus();
        }}
      />
    </div>
  );
}
