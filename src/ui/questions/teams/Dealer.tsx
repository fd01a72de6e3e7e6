import type { JSX, RefObject } from "preact";
import { useState, useImperativeHandle } from "preact/hooks";
import { TEAM_LIMITS } from "../../../core/quiz/teams";
import { say } from "../../../core/text/say";
import { Button, Select } from "../../controls/parts";

export type Undealt = RefObject<(() => void) | null>;

interface DealerProps {
  readonly label: string;
  readonly isMain?: boolean;
  /** How many there are to deal. */
  readonly names: number;
  readonly teams: number;
  /** Is given the way to deal, for as long as there are names that have not been. */
  readonly undealt?: Undealt;
  readonly onDeal: (teams: number) => void;
}

/** Offers no more teams than there are names. */
export function Dealer({
  label,
  isMain,
  names,
  undealt,
  onDeal,
  ...props
}: DealerProps): JSX.Element {
  const { min, max } = TEAM_LIMITS;
  const canDeal = names >= min;
  const most = canDeal ? Math.min(names, max) : max;
  const [wanted, want] = useState(props.teams);
  const teams = Math.max(min, Math.min(wanted, most));
  const counts = Array.from({ length: most - min + 1 }, (_, index) => min + index);
  useImperativeHandle<Undealt["current"], Undealt["current"]>(undealt ?? null, () =>
    canDeal ? () => onDeal(teams) : null,
  );
  return (
    <div class="row">
      <Select
        label={say("numberOfTeams")}
        value={teams}
        options={counts.map((count) => [count, String(count)])}
        onChange={want}
      />
      <Button kind={isMain ? "primary" : "plain"} disabled={!canDeal} onPress={() => onDeal(teams)}>
        {label}
      </Button>
    </div>
  );
}
