import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../../core/game/setup";
import type { Distribution } from "../../../core/odds/distribution";
import { listWords } from "../../../core/text/english";
import type { PageProps } from "../../../ui/classroom/classroom";
import { Switch } from "../../../ui/controls/parts";
import { Calculator } from "../../../ui/maths/calculator";
import { Choice } from "../../../ui/classroom/cards";
import { RECORD_KINDS } from "../classroom/class-sheets";
import { prepareForPupils, type HandoutWishes } from "../classroom/prepare";
import { booksOf } from "../classroom/reports";
import type { Pane } from "../parts";

export function PrepareChoice({ classroom }: PageProps<Pane>): JSX.Element {
  const { preferences, table } = classroom.parts;
  const { seed } = preferences.current.value;
  const [keepsSeed, setKeepsSeed] = useState(false);
  const [hides, setHides] = useState(false);
  const hasQuestions = table.questions.value.length > 0;
  const wishes = { keepsSeed: keepsSeed && seed !== null, hidesQuestions: hides && hasQuestions };
  return (
    <>
      {seed !== null && (
        <Switch
          label={`Hand on the seed, ${seed}`}
          hint="Every pupil then rolls the same game."
          checked={keepsSeed}
          onChange={setKeepsSeed}
        />
      )}
      {hasQuestions && (
        <Switch
          label="Hide the Questions sheet from pupils"
          hint="This is no lock: anyone can unhide it."
          checked={hides}
          onChange={setHides}
        />
      )}
      <Choice
        title="Prepare for pupils"
        hint="Makes this workbook ready to hand out."
        obstacle={!!table.reading.value?.problems.length && "Fix the sheet first."}
        onPress={() => askAndPrepare(classroom.parts, wishes)}
      />
    </>
  );
}

async function askAndPrepare(parts: Pane, wishes: HandoutWishes): Promise<void> {
  const book = booksOf(parts).classroom;
  const kept = parts.table.questions.peek().length > 0 ? "board, questions" : "board";
  const hidden = wishes.hidesQuestions
    ? " The Questions sheet is hidden, which is no lock: anyone can unhide it."
    : "";
  const seeded = wishes.keepsSeed
    ? "So does the seed: every game will roll alike."
    : "Any seed is cleared.";
  const records = await parts.notice.attempt(() => book.namesOf(...RECORD_KINDS));
  if (!records) return;
  const sheets = records.length > 0 ? ` It deletes ${listSheets(records)} too.` : "";
  const isSure = await parts.dialogs.ask({
    title: "Prepare for pupils?",
    text: `This deletes the running game, every saved game and quiz record, and the games played on screen from every Results sheet.${sheets} It forgets your players, class list, speed and way to roll. It cannot be undone: to keep any of that, save a copy of the workbook first. It adds a Start here sheet, and makes UpDown open with the workbook. The ${kept}, pictures and classroom choices stay. ${seeded}${hidden}`,
    yes: "Clear and prepare",
    no: "Cancel",
  });
  const ready =
    isSure &&
    (await parts.notice.attempt(() => prepareForPupils(parts, book, { ...wishes, curveOf })));
  if (!ready) return;

  const { name, withNames, leftovers } = ready;
  const check =
    leftovers.length > 0
      ? ` Delete ${listSheets(leftovers)} if pupils should not see your earlier work, with its answers.`
      : "";
  parts.notice.show(
    withNames.length > 0
      ? `Do not hand this out yet: names are still on ${listSheets(withNames)}, which UpDown leaves to you. Delete them there, and then save the workbook.${check}`
      : `The sheet “${name}” is ready.${check} Now save the workbook, and hand out copies.`,
    "en",
  );
}

async function curveOf(setup: Setup): Promise<Distribution | null> {
  const calculator = new Calculator();
  const figures = await calculator
    .ask((maths) => maths.figuresOf(setup, 1))
    .finally(() => calculator.stop());
  return figures?.distribution ?? null;
}

function listSheets(names: readonly string[]): string {
  return listWords(names.map((name) => `“${name}”`));
}
