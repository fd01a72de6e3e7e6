import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import { QUESTIONS_SHEET } from "../../core/table/questions/reading";
import { say } from "../../core/text/say";
import { asksQuestions, withQuizDefaults } from "../../session/edit-document";
import { Button } from "../controls/parts";
import { PastQuizzes } from "../controls/PastQuizzes";
import { QuestionProblems, TableProblems } from "../controls/Problems";
import type { Parts, Uses } from "../shell/parts";
import { ImportQuestions, type QuestionSource } from "./ImportQuestions";
import { QuestionList } from "./QuestionList";
import { QuizSteps } from "./QuizSteps";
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

/** The class quiz, whose first step is its questions. */
export function QuestionsScreen({
  news,
  children,
  writing,
  ...parts
}: QuestionsProps): JSX.Element {
  const { doc, notice } = parts;
  const { cells } = doc;
  const questions = doc.questions.value;
  const [opensReadyMade] = useState(questions.length === 0);
  const [importing, setImporting] = useState<{ source?: QuestionSource } | null>(null);

  const chooseColumns = async (): Promise<void> => {
    const grid = await cells?.questionGrid();
    if (grid) setImporting({ source: { name: QUESTIONS_SHEET, grid } });
  };
  if (importing) {
    const canAdd = !importing.source;
    return (
      <ImportInto {...parts} {...importing} canAdd={canAdd} onClose={() => setImporting(null)} />
    );
  }
  return (
    <QuizSteps {...parts}>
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
      {(questions.length > 0 || asksQuestions(doc)) && <WhenToAsk key="asking" {...parts} />}
      <details key="ready-made" open={opensReadyMade}>
        <summary>{say("readyMade")}</summary>
        <ReadyMade
          questions={questions}
          onAdd={(more) => notice.attempt(() => addAndTell(parts, more))}
        />
      </details>
      <PastQuizzes {...parts} />
    </QuizSteps>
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
