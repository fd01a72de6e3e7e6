import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import type { Setup } from "../../core/game/setup";
import { ENDLESS_ROLLS } from "../../core/odds/solved";
import { figure, signed } from "../../core/odds/words";
import {
  comparePlan,
  MOST_BOARDS,
  ranked,
  type BoardFacts,
  type Measured,
} from "../../core/sheets/compare";
import { readLinks, type Entry } from "../../core/storage/pupils-links";
import { hearDrops } from "../controls/drops";
import { FileButton } from "../controls/FileButton";
import { typedWhole } from "../controls/numbers";
import { Art, Button, Field, PasteBox } from "../controls/parts";
import { report } from "../controls/reports";
import { Calculator } from "../maths/calculator";
import type { Uses } from "../shell/parts";
import type { PageProps } from "./classroom";

const USUAL_TARGET = 30;

/** For the project in which each pupil designs a board. */
export function ComparePage({ classroom }: PageProps): JSX.Element {
  const { parts, compared } = classroom;
  const { pasted, files, typedTarget = String(USUAL_TARGET) } = compared.value;
  const change = (changes: Partial<typeof compared.value>): void =>
    void (compared.value = { ...compared.peek(), ...changes });
  const target = typedWhole(typedTarget, 1, ENDLESS_ROLLS);
  const all = useMemo(() => [...readLinks(pasted), ...files], [pasted, files]);
  const entries = useMemo(() => (all.length > MOST_BOARDS ? [] : all), [all]);
  const boards = useMeasured(parts, entries);
  const isWhole = boards.length === entries.filter(({ setup }) => typeof setup !== "string").length;

  const add = (file: File): Promise<void> =>
    parts.notice.attempt(async () => {
      const entry = await (await import("../../files/pupils-board")).readPupilsBoard(file);
      change({ files: [...compared.peek().files, entry] });
    });
  // Before the play page's own, which would open the file as its board.
  useLayoutEffect(() => hearDrops((files) => files.forEach((file) => void add(file)), true), []);

  return (
    <>
      <PasteBox
        label="Pupils’ links, one on each line"
        placeholder="A name may stand beside each. Or drop their files here."
        value={pasted}
        onInput={(text) => change({ pasted: text })}
      />
      <div class="row">
        <FileButton icon="load" accept=".xlsx,.csv,.html" multiple onFile={add}>
          Add files
        </FileButton>
        <Button disabled={all.length === 0} onPress={() => change({ pasted: "", files: [] })}>
          Clear
        </Button>
      </div>
      <Field
        label="Target, in rolls"
        kind="number"
        value={typedTarget}
        error={target === null ? "Type a whole number of rolls." : null}
        onInput={(text) => change({ typedTarget: text })}
      />
      <div role="status">
        {all.length > MOST_BOARDS && (
          <p class="error">Compare at most {MOST_BOARDS} boards at a time.</p>
        )}
        {entries.map(
          ({ name, setup }) =>
            typeof setup === "string" && (
              <p class="error">
                <bdi>{name}</bdi>: {setup}
              </p>
            ),
        )}
        {!isWhole && <p class="hint">Working it out…</p>}
      </div>
      {target !== null && boards.length > 0 && (
        <>
          <ol class="bare-list compared">
            {ranked(boards, target).map((board, at) => (
              <Row key={board.setup} {...board} place={at + 1} target={target} />
            ))}
          </ol>
          <Button
            disabled={!isWhole}
            onPress={() => report(parts, (to) => to.write("boards", comparePlan(boards, target)))}
          >
            {parts.reports.words.write}
          </Button>
        </>
      )}
    </>
  );
}

/** The boards whose figures have come, in turn. */
function useMeasured({ notice }: Uses<"notice">, entries: readonly Entry[]): Measured[] {
  const calculator = useMemo(() => new Calculator(), []);
  const [known, setKnown] = useState<ReadonlyMap<Setup, BoardFacts>>(new Map());
  const readable = entries.flatMap(({ name, setup }) =>
    typeof setup === "string" ? [] : { name, setup },
  );
  useEffect(() => () => calculator.stop(), []);
  useEffect(() => {
    const found = new Map<Setup, BoardFacts>();
    let isWanted = true;
    void notice.attempt(async () => {
      for (const { setup } of readable) {
        const facts =
          known.get(setup) ?? (await calculator.ask<BoardFacts>((maths) => maths.factsOf(setup)));
        if (!facts || !isWanted) return;
        setKnown(new Map(found.set(setup, facts)));
      }
    });
    return () => {
      isWanted = false;
      calculator.interrupt();
    };
  }, [entries]);
  return readable.flatMap((entry) => {
    const facts = known.get(entry.setup);
    return facts ? { ...entry, facts } : [];
  });
}

function Row({
  name,
  setup,
  facts,
  place,
  target,
}: Measured & { place: number; target: number }): JSX.Element {
  const picture = useMemo(() => boardPicture(setup), [setup]);
  return (
    <li class="card">
      <Art picture={picture} alt="" />
      <p>
        <b>
          {place}. <bdi>{name}</bdi>
        </b>
        {"trap" in facts ? (
          <span class="error">A trap: a piece gets stuck on {facts.trap}.</span>
        ) : (
          <>
            <span>
              Mean {figure(facts.mean)} ({signed(facts.mean - target, 1)})
            </span>
            <span class="hint">
              Spread {figure(facts.sd)}, shortest {facts.shortest}
            </span>
          </>
        )}
      </p>
    </li>
  );
}
