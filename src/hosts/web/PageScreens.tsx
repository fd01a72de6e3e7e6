import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lastSquare } from "../../core/game/board";
import type { SharedBoard } from "../../core/storage/link";
import { say } from "../../core/text/say";
import { BoardScreen } from "../../ui/board/BoardScreen";
import { FileButton } from "../../ui/controls/FileButton";
import { Button, English } from "../../ui/controls/parts";
import { NoteList } from "../../ui/controls/Problems";
import { ImportQuestions } from "../../ui/questions/ImportQuestions";
import { ImportInto, QuestionsScreen } from "../../ui/questions/QuestionsScreen";
import {
  chooseFile,
  fileReport,
  fileToCheck,
  openBoard,
  type FileReport,
  type FileToCheck,
} from "./choose-file";
import { withAsking } from "./document";
import type { PageParts } from "./parts";
import { QuestionSets } from "./writing/QuestionSets";
import { WriteQuestions } from "./writing/WriteQuestions";

// The shared screens, with the ways to open a file.

export function PageBoard(parts: PageParts): JSX.Element {
  const report = fileReport.value;
  const news = report?.board === parts.doc.board.value && <FileNotes {...report} />;
  return (
    <BoardScreen {...parts} news={news}>
      <Button first kind="primary" onPress={() => parts.navigation.go("setup")}>
        {say("newGame")}
      </Button>
      <OpenFile {...parts} />
      <p class="hint">{say("openFileHint")}</p>
    </BoardScreen>
  );
}

export function PageQuestions(parts: PageParts): JSX.Element {
  const file = fileToCheck.value;
  useLayoutEffect(() => closeFile, []);
  const [isWriting, setWriting] = useState(false);
  if (file?.board === parts.doc.board.value) return <CheckFile key={file} {...parts} file={file} />;
  if (isWriting) return <WriteQuestions {...parts} onClose={() => setWriting(false)} />;
  const writing = (
    <>
      <Button icon="pencil" onPress={() => setWriting(true)}>
        {say("writeQuestions")}
      </Button>
      <QuestionSets {...parts} />
    </>
  );
  return (
    <QuestionsScreen {...parts} writing={writing}>
      <OpenFile {...parts} />
    </QuestionsScreen>
  );
}

function closeFile(): void {
  fileToCheck.value = null;
}

function CheckFile({ file, ...parts }: PageParts & { readonly file: FileToCheck }): JSX.Element {
  const { setup } = file;
  if (!setup) return <ImportInto {...parts} source={file} canAdd onClose={closeFile} />;
  const open = (board: SharedBoard): Promise<void> => openBoard(parts, board, file);
  const alone = { ...setup, rules: { ...setup.rules, ask: "never" as const } };
  return (
    <ImportQuestions
      {...parts}
      source={file}
      lastSquare={lastSquare(setup.board)}
      replaces={false}
      onUse={(questions) => open(withAsking({ setup, questions }))}
      onClose={closeFile}
    >
      <Button onPress={() => parts.notice.attempt(() => open({ setup: alone, questions: [] }))}>
        {say("boardAlone")}
      </Button>
    </ImportQuestions>
  );
}

function OpenFile(parts: PageParts): JSX.Element {
  return (
    <FileButton
      icon="load"
      accept=".xlsx,.xlsm,.csv,.tsv,.txt"
      onFile={(file) => chooseFile(parts, file)}
    >
      {say("openFile")}
    </FileButton>
  );
}

/** What is wrong in a file, or was passed over, by cell. */
function FileNotes({ name, problems, notes }: FileReport): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.scrollIntoView({ block: "start" }), [problems]);
  const isRefused = problems.length > 0;
  return (
    <section ref={section} class={isRefused ? "problems" : "problems mild"} aria-label={name}>
      <p class="problems-title" role="alert">
        {isRefused
          ? say("fileRefused", { name, count: problems.length })
          : say("fileOpen", { name })}
      </p>
      <English>
        <NoteList notes={isRefused ? problems : notes} />
      </English>
    </section>
  );
}
