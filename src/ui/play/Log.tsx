import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLadder } from "../../core/game/board";
import type { Game } from "../../core/game/game";
import { tell } from "../../core/game/telling";
import { language, say } from "../../core/text/say";
import { Button } from "../controls/parts";

// A game of BOTs can run to 100,000 rolls, which no page should hold.
const MOST_LINES = 1000;
const FOLDED_LINES = 2;

const lines = new WeakMap<Game, { readonly tag: string; readonly line: JSX.Element }>();
let lineCount = 0;

/** Made once a moment, so that a screen reader never hears an old line as new. */
function lineOf(moment: Game): JSX.Element {
  const { tag } = language.value;
  const known = lines.get(moment);
  if (known?.tag === tag) return known.line;
  const line = (
    <p key={lineCount++} class={moodOf(moment)}>
      {tell(moment)}
    </p>
  );
  lines.set(moment, { tag, line });
  return line;
}

function moodOf({ event }: Game): string | undefined {
  const jump = event?.kind === "roll" ? event.jumps.at(-1) : undefined;
  return jump && (isLadder(jump) ? "went-up" : "went-down");
}

/** Folded, it shows a person's move and the BOT's reply. A screen reader hears every line either way. */
export function Log({
  game,
  isOver,
}: {
  readonly game: Game;
  readonly isOver: boolean;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const showNewest = (): void => element.current?.scrollTo(0, element.current.scrollHeight);
  // The browser loses the log's place while the finish replaces what is above it.
  useLayoutEffect(showNewest, [game, isOver, isOpen]);
  useLayoutEffect(
    () => void (isOpen && element.current?.scrollIntoView({ block: "nearest" })),
    [isOpen],
  );
  // What appears around the log squeezes it, which would hide its last line.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showNewest);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const newestFirst: JSX.Element[] = [];
  for (
    let moment = game;
    moment.before && newestFirst.length < MOST_LINES;
    moment = moment.before
  ) {
    if (moment.event?.kind !== "shown") newestFirst.push(lineOf(moment));
  }
  return (
    <div class={isOpen ? "log-box open" : "log-box"}>
      <div ref={element} class="log" role="log" aria-label={say("log")} tabIndex={0}>
        {newestFirst.reverse()}
      </div>
      {newestFirst.length > FOLDED_LINES && (
        <Button
          kind="quiet"
          icon="down"
          label={say("log")}
          expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        />
      )}
    </div>
  );
}
