import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isNameTaken } from "../../../core/game/names";
import { MAX_NAME_LENGTH, shownName, type Entrant } from "../../../core/game/players";
import { moveMember } from "../../../core/quiz/teams";
import { isolate, say } from "../../../core/text/say";
import { tidy } from "../../../core/text/tidy";
import type { Uses } from "../../shell/parts";
import { Button, Field } from "../../controls/parts";
import { PieceArt } from "../../controls/art";

interface TeamCardsProps extends Uses<"pictures" | "notice"> {
  readonly players: readonly Entrant[];
  readonly absent: readonly string[];
  readonly onChange: (players: Entrant[]) => void;
}

/** A longer name is told again under its field, to be read whole. */
const FITS_FIELD = 14;

/** The teams and the absent. A seat of null stands for the absent. */
export function TeamCards({ pictures, notice, players, ...props }: TeamCardsProps): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const [moved, setMoved] = useState<{ name: string; words: string } | null>(null);
  const cards = useRef<HTMLDivElement>(null);
  // The focus follows a name to its new team.
  useLayoutEffect(() => {
    const members = cards.current?.querySelectorAll<HTMLElement>(".members button") ?? [];
    [...members].find(({ textContent }) => textContent === moved?.name)?.focus();
  }, [moved]);
  useLayoutEffect(() => {
    cards.current?.querySelector(".moves")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const teams = players.flatMap((team, seat) => (team.members ? [{ team, seat }] : []));

  const move = (name: string, seat: number | null): void => {
    const changed = moveMember(players, name, seat);
    notice.show(changed ? null : say("teamNeedsSomeone"));
    if (!changed) return;
    props.onChange(changed);
    choose(null);
    const team = seat === null ? undefined : players[seat];
    setMoved({
      name,
      words: team
        ? say("nowInTeam", { name, team: shownName(team.name) })
        : say("nowAbsent", { name }),
    });
  };
  const moveByKey = (name: string, { key, repeat }: KeyboardEvent): void => {
    const seat = ["Delete", "Backspace"].includes(key) ? null : teams[Number(tidy(key)) - 1]?.seat;
    if (seat !== undefined && !repeat) move(name, seat);
  };
  const rename = (seat: number, name: string): void =>
    props.onChange(players.map((player, at) => (at === seat ? { ...player, name } : player)));

  const members = (names: readonly string[], from: number | null): JSX.Element => (
    <>
      <ul class="bare-list members">
        {names.map((name) => (
          <li key={name} onKeyDown={(event) => moveByKey(name, event)}>
            <Button
              expanded={chosen === name}
              onPress={() => choose(chosen === name ? null : name)}
            >
              <bdi>{name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      {chosen !== null && names.includes(chosen) && (
        <div class="moves" role="group" aria-label={say("moveNameTo", { name: chosen })}>
          <p aria-hidden="true">{say("moveNameTo", { name: isolate(chosen) })}</p>
          {teams.map(
            ({ team, seat }) =>
              seat !== from && (
                <Button key={seat} onPress={() => move(chosen, seat)}>
                  <bdi>{shownName(team.name) || seat + 1}</bdi>
                </Button>
              ),
          )}
          {from !== null && <Button onPress={() => move(chosen, null)}>{say("absent")}</Button>}
        </div>
      )}
    </>
  );
  return (
    <div ref={cards} class="stack">
      <p class="hint">{say("moveNameHint")}</p>
      {teams.map(({ team, seat }, index) => (
        <div key={seat} class="card team">
          <div class="team-name">
            <PieceArt pictures={pictures} piece={team.piece} />
            <Field
              label={say("teamNumber", { number: index + 1 })}
              value={shownName(team.name)}
              hint={team.name.length > FITS_FIELD ? team.name : undefined}
              maxLength={MAX_NAME_LENGTH}
              error={isNameTaken(players, seat) ? say("sameName") : null}
              onInput={(name) => rename(seat, name)}
            />
          </div>
          {members(team.members ?? [], seat)}
        </div>
      ))}
      {props.absent.length > 0 && (
        <div class="card team">
          <h2>{say("absent")}</h2>
          {members(props.absent, null)}
        </div>
      )}
      <p role="status" class="unseen">
        {moved?.words}
      </p>
    </div>
  );
}
