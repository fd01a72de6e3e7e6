import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TEAM_LIMITS } from "../../../core/quiz/teams";
import { say } from "../../../core/text/say";
import { Button, Select } from "../../controls/parts";

interface DealerProps {
  readonly label: string;
  readonly isMain?: boolean;
  /** How many there are to deal. */
  readonly names: number;
  readonly teams: number;
  readonly onDeal: (teams: number) => void;
}

/** Offers no more teams than there are names. */
export function Dealer({ label, isMain, names, onDeal, ...props }: DealerProps): JSX.Element {
  const { min, max } = TEAM_LIMITS;
  const canDeal = names >= min;
  const most = canDeal ? Math.min(names, max) : max;
  const [wanted, want] = useState(props.teams);
  const teams = Math.max(min, Math.min(wanted, most));
  const counts = Array.from({ length: most - min + 1 }, (_, index) => min + index);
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
