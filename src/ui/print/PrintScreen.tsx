import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fits } from "../../core/art/photo";
import type { Setup } from "../../core/game/setup";
import { tellBoard } from "../../core/game/telling";
import { printedBoard } from "../../core/sheets/print/board-page";
import { NO_PHOTOS, type PrintJob } from "../../core/sheets/print/job";
import { printPack } from "../../core/sheets/print/pack";
import type { Ink, Paper } from "../../core/sheets/print/plan";
import { inEnglish } from "../../core/text/say";
import type { Uses } from "../shell/parts";
import { Art, Button, Screen, Select, Switch } from "../controls/parts";
import "./print.css";

type PrintParts = Uses<"navigation" | "notice" | "doc" | "pictures" | "reports">;

/** The countries whose schools print on Letter. */
const ON_LETTER = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|VE)\b/i;

// These outlast the screen, while UpDown is open.
const paper = signal<Paper>(ON_LETTER.test(navigator.language) ? "Letter" : "A4");
const ink = signal<Ink>("colour");

export function PrintScreen(parts: PrintParts): JSX.Element {
  const { navigation, doc } = parts;
  const setup = doc.lastGood.value;
  const isStale = doc.reading.value?.setup === null;
  const hasBadQuestions =
    doc.lacksQuestions.value || (doc.questionReading.value?.problems.length ?? 0) > 0;
  return (
    <Screen title="Print this board">
      {isStale && (
        <p class="warning">
          The UpDown sheet has a problem, which Board and rules shows.
          {setup && " This is the last board that worked."}
        </p>
      )}
      {hasBadQuestions && (
        <>
          <p class="warning">Some questions are missing or have problems, and get no card.</p>
          <Button onPress={() => navigation.go("questions")}>See the questions</Button>
        </>
      )}
      {setup && <PrintForm {...parts} setup={setup} />}
    </Screen>
  );
}

function PrintForm(parts: PrintParts & { readonly setup: Setup }): JSX.Element {
  const { notice, doc, pictures, reports, setup } = parts;
  const [wantsCards, setWantsCards] = useState(true);
  const [wantsPhotos, setWantsPhotos] = useState(true);
  const [isWriting, setWriting] = useState(false);
  const [done, setDone] = useState<{ job: PrintJob; told?: string }>();
  const [questions, photos] = [doc.questions.value, pictures.photos.value];
  const hasPhotos =
    Object.keys(photos.pieces).length > 0 || (photos.board && fits(photos.board, setup.board));
  const job = useMemo(
    (): PrintJob => ({
      setup,
      questions,
      skipsCards: !wantsCards,
      photos: wantsPhotos ? photos : NO_PHOTOS,
      paper: paper.value,
      ink: ink.value,
    }),
    [setup, questions, photos, wantsCards, wantsPhotos, paper.value, ink.value],
  );
  const picture = useMemo(() => printedBoard(job), [job]);
  const written = done?.job === job && done.told;

  const write = async (): Promise<void> => {
    notice.show(null);
    setDone(undefined);
    setWriting(true);
    setDone({ job, told: await notice.attempt(() => reports.print(printPack(job))) });
    setWriting(false);
  };

  return (
    <>
      <Art class="print-preview" picture={picture} alt={inEnglish(() => tellBoard(setup))} />
      <div class="print-choices">
        <Select<Paper>
          label="Paper"
          value={paper.value}
          options={[
            ["A4", "A4"],
            ["Letter", "Letter"],
          ]}
          onChange={(chosen) => (paper.value = chosen)}
        />
        <Select<Ink>
          label="Ink"
          value={ink.value}
          options={[
            ["colour", "Colour"],
            ["black", "Black and white"],
          ]}
          onChange={(chosen) => (ink.value = chosen)}
        />
      </div>
      {hasPhotos && (
        <Switch label="My own pictures" checked={wantsPhotos} onChange={setWantsPhotos} />
      )}
      {questions.length > 0 && (
        <Switch
          label="Question cards and answer key"
          hint={`${questions.length.toLocaleString("en")} in all, up to 12 to a page.`}
          checked={wantsCards}
          onChange={setWantsCards}
        />
      )}
      <Button kind="primary" first onPress={write}>
        {reports.words.print}
      </Button>
      <div role="status">
        {written ? (
          <p class="card">{written}</p>
        ) : (
          <p class="hint">
            {isWriting
              ? "Making the pages…"
              : "The board fills one page, with its rules. Counters and a spinner have another."}
          </p>
        )}
      </div>
    </>
  );
}
