import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { markEmblem } from "../../core/art/emblems";
import { picture } from "../../core/art/picture";
import { place, times } from "../../core/art/svg";
import { THEME_LOOKS } from "../../core/art/themes";
import { fits } from "../../core/art/photo";
import { LONGEST_BOARD_NAME, SIDE_LIMITS, type Size } from "../../core/game/board";
import type { Setup } from "../../core/game/setup";
import { tellJump } from "../../core/game/telling";
import { resizing, type SquareMark } from "../../core/table/board-edit";
import { listWords, say } from "../../core/text/say";
import { isOn, plainKey } from "../controls/keys";
import { Art, Button, Field, Select } from "../controls/parts";
import { TableProblems } from "../controls/Problems";
import type { Parts, Uses } from "../shell/parts";
import { Editor, holding } from "./editor";
import { EditorBoard } from "./EditorBoard";
import { Figures } from "./Figures";
import { useGlance } from "./glance";
import "./editor.css";

interface EditorProps {
  readonly editor: Editor;
  readonly setup: Setup;
}

const MOST_NAMED = 12;
const MARKS: readonly SquareMark[] = ["miss", "bonus", "ask"];
const SIDES = times(SIDE_LIMITS.max - SIDE_LIMITS.min + 1, (at) => SIDE_LIMITS.min + at);

/** Make a board. */
export function EditorScreen(parts: Parts): JSX.Element {
  const { navigation, doc } = parts;
  const editor = useMemo(() => new Editor(parts), []);
  const setup = editor.setup.value;
  useEditorKeys(editor);
  return (
    <>
      <div class="bar editor-bar">
        <Button
          kind="quiet"
          icon="back"
          label={say("back")}
          shortcut="Escape"
          onPress={() => navigation.back()}
        />
        <h1 tabIndex={-1}>{say("makeABoard")}</h1>
        <Button
          kind="quiet"
          icon="undo"
          label={say("undo")}
          shortcut="U"
          repeats
          disabled={editor.undos.value.length === 0}
          onPress={() => editor.undo()}
        />
        <Button
          kind="quiet"
          icon="redo"
          label={say("redo")}
          shortcut="Y"
          repeats
          disabled={editor.redos.value.length === 0}
          onPress={() => editor.redo()}
        />
      </div>
      {setup ? (
        <Bench {...parts} editor={editor} setup={setup} />
      ) : (
        <div class="body stack">
          <TableProblems {...parts} />
          {!doc.reading.value && (
            <Button onPress={() => parts.notice.attempt(() => doc.refresh())}>
              {say("makeSheet")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** They come before the shell's, for which Esc is Back. */
function useEditorKeys(editor: Editor): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (isOn(event, "input, select") || document.querySelector("dialog[open]")) return;
      const [key, selected] = [plainKey(event).toLowerCase(), editor.selected.value];
      const isCommand = event.ctrlKey || event.metaKey;
      if (isCommand && (key === "y" || (key === "z" && event.shiftKey))) editor.redo();
      else if (isCommand && key === "z") editor.undo();
      else if (selected && ["delete", "backspace"].includes(key))
        editor.make({ remove: [selected] });
      else if (key !== "escape" || !editor.letGo()) return;
      event.preventDefault();
    };
    document.addEventListener("keydown", hear, { capture: true });
    return () => document.removeEventListener("keydown", hear, { capture: true });
  }, []);
}

function Bench({ editor, setup, ...parts }: Parts & EditorProps): JSX.Element {
  const [isLarge, setLarge] = useState(false);
  const tried = editor.tried.value;
  const isHidden = parts.prediction.hides(tried);
  const now = useGlance(parts, tried);
  const before = useGlance(parts, tried === setup ? editor.earlier.value : setup);
  const photo = parts.pictures.photos.value.board;
  const form = useMemo(() => <BoardForm {...parts} editor={editor} setup={setup} />, [setup]);
  return (
    <div class="body editor">
      <Figures now={now} before={before} isHidden={isHidden} />
      <EditorBoard
        editor={editor}
        setup={setup}
        photo={photo}
        traps={now?.traps ?? []}
        isLarge={isLarge}
      />
      <div class="stack editor-controls">
        <Next editor={editor} setup={setup} />
        <div class="editor-tools">
          <Tools editor={editor} setup={setup} />
          <Button
            icon={isLarge ? "smaller" : "larger"}
            label={say(isLarge ? "smaller" : "larger")}
            onPress={() => setLarge(!isLarge)}
          />
        </div>
        {form}
      </div>
    </div>
  );
}

/** What to do next, or what can be done with the selected jump. */
function Next({ editor, setup }: EditorProps): JSX.Element {
  const [hand, selected, trial] = [editor.hand.value, editor.selected.value, editor.trial.value];
  const fault = trial?.fault ?? editor.refusal.value;
  const tool = editor.tool.value;
  const hint = (): string => {
    if (tool !== "jump") return say("markHint", { mark: say("editorTool", { tool }) });
    const jump = trial?.jump ?? selected;
    if (jump) return tellJump(setup, jump);
    return hand ? say("pressOtherEnd") : editor.news.value || say("editorHint");
  };
  const move = (end: "from" | "to") => (): void => {
    if (!selected) return;
    document
      .querySelector<HTMLElement>(`[data-square="${selected[end === "from" ? 0 : 1]}"]`)
      ?.focus();
    editor.take(holding(selected, end));
  };
  const remove = (): void => {
    document.querySelector<HTMLElement>('.squares [tabindex="0"]')?.focus();
    if (selected) editor.make({ remove: [selected] });
  };
  return (
    <div class="editor-next">
      <p role="status" class={fault ? "error" : undefined}>
        {fault ?? hint()}
      </p>
      {selected && (
        <div class="row">
          <Button onPress={remove}>{say("removeJump")}</Button>
          <Button onPress={move("from")}>{say("moveStart")}</Button>
          <Button onPress={move("to")}>{say("moveEnd")}</Button>
        </div>
      )}
    </div>
  );
}

function Tools({ editor, setup }: EditorProps): JSX.Element {
  const choose = (tool: Editor["tool"]["value"]) => (): void => {
    editor.letGo();
    editor.tool.value = tool;
  };
  const emblem = (mark: SquareMark): JSX.Element => (
    <Art
      class="emblem"
      alt=""
      picture={picture(
        0.7,
        0.7,
        place({ x: 35, y: 35 }, markEmblem(mark, THEME_LOOKS[setup.theme])),
      )}
    />
  );
  return (
    <>
      {(["jump", ...MARKS] as const).map((tool) => (
        <Button
          key={tool}
          icon={tool === "jump" ? "ladder" : undefined}
          label={say("editorTool", { tool })}
          pressed={editor.tool.value === tool}
          onPress={choose(tool)}
        >
          {tool !== "jump" && emblem(tool)}
        </Button>
      ))}
    </>
  );
}

function BoardForm(props: Uses<"navigation" | "dialogs" | "pictures"> & EditorProps): JSX.Element {
  const { editor, setup, navigation } = props;
  const { columns, rows, name = "" } = setup.board;
  const photo = props.pictures.photos.value.board;
  const [draft, setDraft] = useState<string | null>(null);
  // A list that was not changed after all goes back to the board's size.
  const [, redraw] = useState({});
  const resize = async (size: Size): Promise<void> => {
    const edit = resizing(setup, size);
    const lost = (edit.remove ?? []).map((jump) => jump.join("→"));
    const jumps = listWords(lost.length > MOST_NAMED ? [...lost.slice(0, MOST_NAMED), "…"] : lost);
    const question = {
      title: say("smallerBoard"),
      text: say("jumpsWouldGo", { jumps }),
      yes: say("makeSmaller"),
      no: say("cancel"),
    };
    if (lost.length === 0 || (await props.dialogs.ask(question))) editor.make(edit);
    redraw({});
  };
  const rename = (typed: string): void => {
    setDraft(null);
    if (typed.trim() !== name) editor.make({ name: typed.trim() });
  };
  const options = SIDES.map((side) => [side, String(side)] as const);
  return (
    <>
      <div class="row">
        <Button onPress={() => editor.startEmpty()}>{say("startEmpty")}</Button>
        <Button kind="primary" onPress={() => navigation.go("setup")}>
          {say("done")}
        </Button>
      </div>
      <div class="row">
        <Select
          label={say("squaresAcross")}
          value={columns}
          options={options}
          onChange={(side) => void resize({ columns: side, rows })}
        />
        <Select
          label={say("squaresUp")}
          value={rows}
          options={options}
          onChange={(side) => void resize({ columns, rows: side })}
        />
      </div>
      <Field
        label={say("boardName")}
        value={draft ?? name}
        maxLength={LONGEST_BOARD_NAME}
        onInput={setDraft}
        onCommit={rename}
      />
      <Button onPress={() => navigation.go("pictures")}>{say("usePhoto")}</Button>
      {photo && !fits({ ...photo, drawJumps: true }, setup.board) && (
        <p class="hint">{say("photoMisfits")}</p>
      )}
    </>
  );
}
