import type { JSX } from "preact";
import { isLadder } from "../../core/game/board";
import { snakeWord, type Setup } from "../../core/game/setup";
import { listWords } from "../../core/text/english";
import { signed } from "../../core/odds/words";
import type { JumpWorth } from "../../core/odds/worth";
import { isSurprise, jumpWord, NO_WORTHS } from "../../core/sheets/words";

interface WorthsProps {
  readonly setup: Setup;
  /** Null if they would take too long. */
  readonly worths: readonly JumpWorth[] | null;
}

const MOST_NAMED = 6;

/** What each jump does to the mean, from the best for a player to the worst. */
export function Worths({ setup, worths }: WorthsProps): JSX.Element | null {
  if (!worths) return <p class="hint">{NO_WORTHS}</p>;
  if (worths.length === 0) return null;
  const surprises = worths.filter(isSurprise);
  const ladders = surprises.filter(({ from, to }) => isLadder([from, to]));
  const snakes = surprises.filter((worth) => !ladders.includes(worth));
  const inOrder = [...worths].sort((a, b) => (a.rollsAdded ?? 0) - (b.rollsAdded ?? 0));

  return (
    <section class="card stack">
      <h2>What each jump is worth</h2>
      <Surprise noun="ladder" effect="longer" worths={ladders} />
      <Surprise noun={snakeWord(setup.theme)} effect="shorter" worths={snakes} />
      <table class="worths">
        <thead>
          <tr>
            <th scope="col">Jump</th>
            <th scope="col">Rolls it adds</th>
          </tr>
        </thead>
        <tbody>
          {inOrder.map((worth) => (
            <tr key={worth.from} class={isSurprise(worth) ? "surprise" : undefined}>
              <th scope="row">
                {jumpWord(setup, [worth.from, worth.to])} {span(worth)}
              </th>
              <td>{worth.rollsAdded === null ? "avoids a trap" : signed(worth.rollsAdded, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">The mean with that jump, less the mean without it.</p>
    </section>
  );
}

function span({ from, to }: JumpWorth): string {
  return `${from}\u00a0→\u00a0${to}`;
}

function Surprise(props: {
  readonly noun: string;
  readonly effect: string;
  readonly worths: readonly JumpWorth[];
}): JSX.Element | null {
  const { noun, effect, worths } = props;
  if (worths.length === 0) return null;
  const more = worths.length - MOST_NAMED;
  const named = [...worths.slice(0, MOST_NAMED).map(span), ...(more > 0 ? [`${more} more`] : [])];
  const [subject, verb] = worths.length === 1 ? [noun, "makes"] : [`${noun}s`, "make"];
  return (
    <p class="warning">
      The {subject} {listWords(named)} {verb} the game <strong>{effect}</strong>.
    </p>
  );
}
