import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Question } from "../../core/quiz/question";
import type { Grid } from "../../core/table/grid";
import type { QuestionChoice } from "../../core/table/questions/columns";
import { QUESTION_ROLES } from "../../core/table/questions/headings";
import { questionList, readQuestions } from "../../core/table/questions/read";
import { NO_ANSWER } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import { BadFile } from "../../files/bad-file";
import { parseQuestionText } from "../../files/csv";
import { explain } from "../shell/notice";
import type { Uses } from "../shell/parts";
import { Problems } from "../controls/Problems";
import { ColumnChooser } from "../controls/ColumnChooser";
import { Button, PasteBox, Screen, Switch } from "../controls/parts";
import { QuestionList } from "./QuestionList";

/** Cells that came from somewhere, as against text that is pasted here. */
export interface QuestionSource {
  readonly name: string;
  readonly grid: Grid;
}

interface ImportProps extends Uses<"doc" | "notice"> {
  readonly source?: QuestionSource;
  readonly lastSquare: number;
  /** Whether these would take the place of others. */
  readonly replaces: boolean;
  readonly onUse: (questions: readonly Question[]) => Promise<unknown>;
  readonly onAdd?: (questions: readonly Question[]) => Promise<unknown>;
  readonly onClose: () => void;
  /** Other things to do with the source. */
  readonly children?: ComponentChildren;
}

const SHOWN_AT_FIRST = 20;

/** Shows a list as it will be asked before any of it is used, and lets the user say what its columns hold. */
export function ImportQuestions({ source, notice, onAdd, ...props }: ImportProps): JSX.Element {
  const [text, setText] = useState("");
  const pasted = usePasted(text);
  const grid = source?.grid ?? (pasted instanceof BadFile ? null : pasted);
  const [chosen, choose] = useState<{ grid: Grid; choice: QuestionChoice } | null>(null);
  const [leavesOut, setLeavesOut] = useState(false);
  const choice = chosen?.grid === grid ? chosen.choice : undefined;
  const list = useMemo(() => grid && questionList(grid), [grid]);
  const [allowsPrompts, allowPrompts] = useState(false);
  const reading = useMemo(
    () => grid && readQuestions(grid, props.lastSquare, choice, allowsPrompts),
    [grid, choice, props.lastSquare, allowsPrompts],
  );
  const { questions = [], notes = [] } = reading ?? {};
  const problems =
    pasted instanceof BadFile
      ? [{ cells: [], message: pasted.message }]
      : (reading?.problems ?? []);
  const isReady = questions.length > 0 && (problems.length === 0 || leavesOut);
  const hasColumns = list?.rows.some(({ cells }) => cells.length > 1);

  return (
    <>
      <Screen title={say(source ? "checkQuestions" : "pasteQuestions")} onClose={props.onClose}>
        {!source && (
          <PasteBox
            label={say("yourList")}
            placeholder={say("pasteHint")}
            value={text}
            onInput={setText}
          />
        )}
        <section class="stack" aria-label={source?.name ?? say("checkQuestions")}>
          {source && (
            <p class="hint">
              <bdi>{source.name}</bdi>
            </p>
          )}
          {grid && list && hasColumns && (
            <ColumnChooser
              list={{ ...list, choice: choice ?? list.choice }}
              roles={QUESTION_ROLES.map((role) => [role, say("questionRole", { role })])}
              onChange={(changed) => choose({ grid, choice: changed })}
            />
          )}
          <Problems problems={problems} sheet="this list" />
          {(allowsPrompts || problems.some(({ message }) => message.includes(NO_ANSWER))) && (
            <Switch label={say("allowPrompts")} checked={allowsPrompts} onChange={allowPrompts} />
          )}
          {problems.length > 0 && questions.length > 0 && (
            <Switch label={say("leaveOutProblems")} checked={leavesOut} onChange={setLeavesOut} />
          )}
          {(questions.length > 0 || (reading && problems.length === 0)) && (
            <QuestionList questions={questions} atFirst={SHOWN_AT_FIRST} />
          )}
          <Problems problems={notes} mild />
        </section>
        {props.children}
      </Screen>
      <div class="foot stack">
        <div class="row">
          {onAdd && (
            <Button disabled={!isReady} onPress={() => notice.attempt(() => onAdd(questions))}>
              {say("addToMine")}
            </Button>
          )}
          <Button
            kind="primary"
            disabled={!isReady}
            onPress={() => notice.attempt(() => props.onUse(questions))}
          >
            {say(props.replaces ? "replaceMine" : "useQuestions")}
          </Button>
        </div>
        {props.replaces && <p class="hint">{say("replaceHint", { keptIn: props.doc.keptIn })}</p>}
      </div>
    </>
  );
}

/** Null while there is no text. */
function usePasted(text: string): Grid | BadFile | null {
  const [read, setRead] = useState<Grid | BadFile | null>(null);
  useEffect(() => {
    let isLatest = true;
    const take = (result: Grid | BadFile | null): void => void (isLatest && setRead(result));
    if (text.trim() === "") take(null);
    else
      parseQuestionText(text).then(take, (error: unknown) =>
        take(error instanceof BadFile ? error : new BadFile(explain(error))),
      );
    return () => void (isLatest = false);
  }, [text]);
  return read;
}
