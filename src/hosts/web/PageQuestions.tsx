import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lastSquare, listJumps } from "../../core/game/board";
import type { Question } from "../../core/quiz/question";
import type { SharedBoard } from "../../core/storage/link";
import { settingsOf } from "../../core/table/settings";
import { say } from "../../core/text/say";
import { Button, Screen } from "../../ui/controls/parts";
import { ImportQuestions } from "../../ui/questions/ImportQuestions";
import { PastQuizzes } from "../../ui/controls/PastQuizzes";
import { QuestionList } from "../../ui/questions/QuestionList";
import { ReadyMade } from "../../ui/questions/ReadyMade";
import { WhenToAsk, type AskChange } from "../../ui/questions/WhenToAsk";
import { changeBoard } from "./change-board";
import { fileToCheck, openBoard } from "./choose-file";
import { FileButton } from "./FileButton";
import { withAsking } from "./page-setups";
import type { PageParts } from "./parts";

/** The board's questions. */
export function PageQuestions(parts: PageParts): JSX.Element {
  const { navigation, notice } = parts;
  const { setup, questions } = parts.setups.board.value;
  const change = (changes: Partial<SharedBoard>): Promise<void> =>
    notice.attempt(() => changeBoard(parts, changes));
  const ask = (changes: AskChange): Promise<void> =>
    change({ setup: { ...setup, rules: { ...setup.rules, ...changes } } });
  const [isPasting, setPasting] = useState(false);
  const file = fileToCheck.value?.setups === parts.setups ? fileToCheck.value : null;
  const close = (): void => {
    setPasting(false);
    fileToCheck.value = null;
  };
  useLayoutEffect(() => close, []);
  const use = async (all: readonly Question[]): Promise<void> => {
    if (file?.setup)
      return openBoard(parts, { setup: withAsking(file.setup), questions: all }, file);
    await changeBoard(parts, { setup: withAsking(setup), questions: all });
    close();
  };
  const add = (more: readonly Question[]): Promise<void> => {
    const known = new Set(questions.map(({ text }) => text));
    return use([...questions, ...more.filter(({ text }) => !known.has(text))]);
  };

  if (file || isPasting) {
    const own = file?.setup;
    const replaces = questions.length > 0 && !own;
    return (
      <ImportQuestions
        key={file}
        {...parts}
        source={file ?? undefined}
        lastSquare={lastSquare((own ?? setup).board)}
        replaces={replaces}
        onUse={use}
        onAdd={replaces ? add : undefined}
        onClose={close}
      >
        {own && (
          <Button
            onPress={() =>
              notice.attempt(() =>
                openBoard(
                  parts,
                  { setup: { ...own, rules: { ...own.rules, ask: "never" } }, questions: [] },
                  file,
                ),
              )
            }
          >
            {say("boardAlone")}
          </Button>
        )}
      </ImportQuestions>
    );
  }
  return (
    <>
      <Screen title={say("questions")} onBack={() => navigation.back()}>
        {questions.length > 0 && (
          <>
            <QuestionList questions={questions} />
            <WhenToAsk
              settings={settingsOf(setup)}
              jumps={listJumps(setup.board)}
              questions={questions}
              onChange={ask}
            />
          </>
        )}
        <Button onPress={() => setPasting(true)}>{say("pasteQuestions")}</Button>
        <FileButton {...parts} />
        <h2>{say("readyMade")}</h2>
        <ReadyMade questions={questions} onAdd={(more) => notice.attempt(() => add(more))} />
        <PastQuizzes {...parts} />
      </Screen>
      <div class="foot stack">
        <Button kind="primary" onPress={() => navigation.go("setup")}>
          {say("newGame")}
        </Button>
      </div>
    </>
  );
}
