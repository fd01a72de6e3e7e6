import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import { isReadyToAsk, QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import {
  asksQuestions,
  saveAsking,
  switchAskingOn,
  withQuizDefaults,
  type AskChange,
} from "../../session/edit-document";
import { Button, Screen } from "../controls/parts";
import { PastQuizzes } from "../controls/PastQuizzes";
import { QuestionProblems, TableProblems } from "../controls/Problems";
import type { Parts, Uses } from "../shell/parts";
import { ImportQuestions, type QuestionSource } from "./ImportQuestions";
import { QuestionList } from "./QuestionList";
import { ReadyMade } from "./ReadyMade";
import { WhenToAsk } from "./WhenToAsk";

interface QuestionsProps extends Parts {
  /** What the host has to say about the questions. */
  readonly news?: ComponentChildren;
  /** The host's own way to bring some in. */
  readonly children?: ComponentChildren;
  /** The host's own ways to write and keep them. */
  readonly writing?: ComponentChildren;
}

export function QuestionsScreen({
  news,
  children,
  writing,
  ...parts
}: QuestionsProps): JSX.Element {
  const { doc, notice, navigation } = parts;
  const { cells } = doc;
  const questions = doc.questions.value;
  const [opensReadyMade] = useState(questions.length === 0);
  const [importing, setImporting] = useState<{ source?: QuestionSource } | null>(null);

  const chooseColumns = async (): Promise<void> => {
    const grid = await cells?.questionGrid();
    if (grid) setImporting({ source: { name: QUESTIONS_SHEET, grid } });
  };
  const play = async (): Promise<void> => {
    if (!asksQuestions(doc)) await switchAskingOn(parts);
    if (navigation.screen.peek() === "questions") navigation.go("setup");
  };

  if (importing) {
    const canAdd = !importing.source;
    return (
      <ImportInto {...parts} {...importing} canAdd={canAdd} onClose={() => setImporting(null)} />
    );
  }
  return (
    <>
      <Screen title={say("questions")} onBack={() => navigation.back()}>
        <TableProblems {...parts} folded />
        <QuestionProblems {...parts} />
        {cells && !!doc.questionReading.value?.problems.length && (
          <Button onPress={() => notice.attempt(chooseColumns)}>{say("sayColumns")}</Button>
        )}
        {news}
        {questions.length > 0 && <QuestionList questions={questions} />}
        <div class="row">
          <Button onPress={() => setImporting({})}>{say("pasteQuestions")}</Button>
          {children}
        </div>
        {writing}
        <QuestionProblems {...parts} mild />
        {(questions.length > 0 || asksQuestions(doc)) && <Asking key="asking" {...parts} />}
        <details key="ready-made" open={opensReadyMade}>
          <summary>{say("readyMade")}</summary>
          <ReadyMade
            questions={questions}
            onAdd={(more) => notice.attempt(() => addAndTell(parts, more))}
          />
        </details>
        <PastQuizzes {...parts} />
      </Screen>
      {questions.length > 0 && (
        <div class="foot stack">
          <Button
            kind="primary"
            disabled={!isReadyToAsk(doc.questionReading.value)}
            onPress={() => notice.attempt(play)}
          >
            {say("playWithQuestions")}
          </Button>
        </div>
      )}
    </>
  );
}

interface ImportIntoProps extends Uses<"doc" | "notice" | "preferences"> {
  readonly source?: QuestionSource;
  /** False where the source is the document's own list, read another way. */
  readonly canAdd: boolean;
  readonly onClose: () => void;
}

/** Checks a list, and makes it the document's questions or adds it to them. */
export function ImportInto({ canAdd, onClose, ...props }: ImportIntoProps): JSX.Element {
  const { doc } = props;
  const hasSome = doc.questions.value.length > 0;
  const replaces = hasSome || !!doc.questionReading.value?.problems.length;
  return (
    <ImportQuestions
      {...props}
      lastSquare={doc.reading.value ? lastSquare(doc.reading.value.settings.size) : Infinity}
      replaces={replaces}
      onUse={(all) =>
        withQuizDefaults<unknown>(props, () =>
          replaces ? doc.replaceQuestions(all) : doc.addQuestions(all),
        ).then(onClose)
      }
      onAdd={hasSome && canAdd ? (more) => addAndTell(props, more).then(onClose) : undefined}
      onClose={onClose}
    />
  );
}

function addAndTell(
  parts: Uses<"doc" | "notice" | "preferences">,
  more: readonly Question[],
): Promise<void> {
  const { doc, notice } = parts;
  return withQuizDefaults(parts, () => doc.addQuestions(more)).then((count) =>
    notice.show(say("questionsAdded", { count, keptIn: doc.keptIn })),
  );
}

function Asking({
  doc,
  notice,
  preferences,
}: Uses<"doc" | "notice" | "preferences">): JSX.Element | null {
  // What has been chosen here and is still on its way to the document.
  const [sent, setSent] = useState<readonly AskChange[]>([]);
  const reading = doc.reading.value;
  if (!reading) return null;
  const change = (changed: AskChange): void => {
    setSent((all) => [...all, changed]);
    if (changed.ask && preferences.current.peek().isQuizNew) preferences.set({ isQuizNew: false });
    void notice
      .attempt(() => saveAsking(doc, changed))
      .then(() => setSent((all) => all.filter((each) => each !== changed)));
  };
  return (
    <WhenToAsk
      settings={sent.reduce(
        (all: typeof reading.settings, each) => ({ ...all, ...each }),
        reading.settings,
      )}
      jumps={reading.jumps}
      questions={doc.questions.value}
      onChange={change}
    />
  );
}
