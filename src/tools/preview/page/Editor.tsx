import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { areaAddress, areaAt } from "../../../files/xlsx/area";
import type { Bounds } from "../../../files/xlsx/book";
import { areaBox } from "../../../files/xlsx/lines";
import { px } from "./Cells";
import type { StateProps } from "./page-state";
import { copy, paste, press } from "./keys";
import { choicesOf, validationAt } from "./validation";

export function boxCss({ left, top, width, height }: Bounds): Record<string, string> {
  return { left: px(left), top: px(top), width: px(width), height: px(height) };
}

/** The selection, and the input over the active cell, which is invisible until something is typed. */
export function Editor({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const { sheet, host } = state;
  const { selection } = sheet;
  const cell = areaAt(selection.top, selection.left);
  const box = areaBox(sheet, cell, host.conditions.scaling);
  const validation = validationAt(sheet, cell);
  const choices = choicesOf(validation);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    state.keyboard = input.current;
    input.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [sheet.id, cell.top, cell.left]);

  return (
    <>
      <div
        class="selection"
        hidden={state.selectedShapeId.value !== null}
        style={boxCss(areaBox(sheet, selection, host.conditions.scaling))}
      />
      <input
        ref={input}
        class={state.draft.value === null ? "editor" : "editor editing"}
        style={boxCss(box)}
        aria-label={`Cell ${areaAddress(cell)}`}
        autocomplete="off"
        onInput={({ currentTarget }) => state.edit(currentTarget.value)}
        onKeyDown={(event) => press(state, event)}
        onCopy={(event) => copy(state, event)}
        onPaste={(event) => paste(state, event)}
      />
      {choices.length > 0 && (
        <select
          class="choices"
          aria-label="Choices for this cell"
          style={{ left: px(box.left + box.width), top: px(box.top) }}
          value={state.entry}
          onChange={({ currentTarget }) =>
            state.act((user, id) => user.type(id, areaAddress(cell), currentTarget.value))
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

export function FormulaBar({ state }: StateProps): JSX.Element {
  void state.tick.value;
  const shape = state.sheet.shapes.find(({ id }) => id === state.selectedShapeId.value);
  return (
    <div class="formula-bar">
      <span>{shape?.name ?? areaAddress(state.sheet.selection)}</span>
      <i aria-hidden="true">fx</i>
      <input
        aria-label="Formula bar"
        autocomplete="off"
        value={state.draft.value ?? state.entry}
        onInput={({ currentTarget }) => state.edit(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "Escape") return;
          press(state, event);
          state.focus();
        }}
      />
    </div>
  );
}
