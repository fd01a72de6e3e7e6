import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardPicture } from "../../core/art/board";
import { snakeWord, type Setup } from "../../core/game/setup";
import type { Design, Wish } from "../../core/odds/design";
import { tellFlaws } from "../../core/odds/fun";
import { inEnglish, sentences } from "../../core/text/say";
import { figure, percent } from "../../core/odds/words";
import { blankBoardOf, isMadeFor } from "../../core/table/picking";
import { summarise } from "../../core/table/summary";
import { pickBoard } from "../../session/edit-document";
import { Art, Button, Field, Form } from "../controls/parts";
import { Calculator } from "../maths/calculator";
import type { PageProps } from "./classroom";
import { Headline } from "./Headline";
import { typedNumber, typedWhole } from "../controls/numbers";

interface Proposal {
  readonly setup: Setup;
  readonly words: string;
}

const OUTDATED =
  "The size or the rules have changed since that board was found. Find another for them.";

/** A board of a chosen length would give the answer away. */
export function DesignPage({ classroom }: PageProps): JSX.Element {
  return classroom.isHidden.value ? (
    <Headline classroom={classroom} />
  ) : (
    <Designer classroom={classroom} />
  );
}

function Designer({ classroom: { parts, figures } }: PageProps): JSX.Element {
  const calculator = useMemo(() => new Calculator(), []);
  useEffect(() => () => calculator.stop(), []);
  const [typed, setTyped] = useState({ rolls: "20", ladders: "6", snakes: "6" });
  const [isSearching, setSearching] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const [found, setProposal] = useState<Proposal | null>(null);
  const reading = parts.doc.reading.value;
  const setup = reading ? blankBoardOf(reading) : figures.setup.value;
  const proposal = found && setup && isMadeFor(found.setup, setup) ? found : null;
  const picture = useMemo(() => proposal && boardPicture(proposal.setup), [proposal]);
  if (!setup) return <p>The size and rules come from the sheet, so fix that first.</p>;
  const snakes = `${snakeWord(setup.theme)}s`;

  const search = async (): Promise<void> => {
    const wish = wishOf(typed, snakes);
    if (typeof wish === "string") return setError(wish);
    setError(null);
    setSearching(true);
    const seed = parts.device.random();
    const design = await parts.notice.attempt(() =>
      calculator.ask<Design>((maths) => maths.design(setup, wish, seed)),
    );
    setSearching(false);
    if (!design) return;
    if (design.kind === "impossible") {
      setProposal(null);
      return setError(design.message);
    }
    const mean = `${figure(design.meanRolls)} rolls on average`;
    const gap = percent(Math.abs(design.meanRolls / wish.rolls - 1), 0);
    const words =
      design.kind === "found"
        ? `Found: ${mean}.`
        : `The nearest found takes ${mean}, which is ${gap} from ${wish.rolls}. Try other numbers of ladders and ${snakes}.`;
    const flaws = inEnglish(() => tellFlaws(design.flaws));
    setProposal({ setup: { ...setup, board: design.board }, words: sentences(words, flaws) });
  };

  const use = async (chosen: Setup): Promise<void> => {
    // The pane hears of an edit a moment after it is made.
    const now = blankBoardOf(await parts.doc.refresh());
    if (!now || !isMadeFor(chosen, now)) return;
    const misfit = await pickBoard(parts, chosen);
    parts.notice.show(
      misfit ?? "The new board is in use. Your old one is under Board and rules.",
      "en",
    );
  };
  const field = (key: keyof Wish, label: string): JSX.Element => (
    <Field
      label={label}
      kind="number"
      value={typed[key]}
      onInput={(text) => setTyped({ ...typed, [key]: text })}
    />
  );

  return (
    <>
      <p>
        Say about how long a game should take. The board keeps its rules, and its size of{" "}
        {setup.board.columns} × {setup.board.rows}.
      </p>
      <Form onSubmit={() => (isSearching ? calculator.stop() : void search())}>
        <div class="row">
          {field("rolls", "Rolls")}
          {field("ladders", "Ladders")}
          {field("snakes", snakes === "chutes" ? "Chutes" : "Snakes")}
        </div>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <Button kind={proposal ? "plain" : "primary"} submits>
          {isSearching ? "Cancel" : proposal ? "Find another" : "Find a board"}
        </Button>
      </Form>
      <p role="status">{isSearching ? "Searching…" : (proposal?.words ?? (found && OUTDATED))}</p>
      {proposal && picture && (
        <>
          <Art picture={picture} alt={`The board found: ${summarise(proposal.setup)}`} />
          <Button kind="primary" onPress={() => parts.notice.attempt(() => use(proposal.setup))}>
            Use this board
          </Button>
        </>
      )}
    </>
  );
}

/** The wish, or what is wrong with it. The search knows the limits. */
function wishOf(typed: Record<keyof Wish, string>, snakesWord: string): Wish | string {
  const rolls = typedNumber(typed.rolls, 0, Infinity);
  const ladders = typedWhole(typed.ladders, 0, Infinity);
  const snakes = typedWhole(typed.snakes, 0, Infinity);
  if (rolls === null) return "Type a number of rolls, such as 20.";
  if (ladders === null) return "Type a whole number of ladders, such as 6.";
  if (snakes === null) return `Type a whole number of ${snakesWord}, such as 6.`;
  return { rolls, ladders, snakes };
}
