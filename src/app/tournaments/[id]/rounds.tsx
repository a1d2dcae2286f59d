import { type ReactElement, useState } from "react";
import { Section } from "@/components/ui/headings";
import { range } from "@/engine";
import { PairingCard } from "./pairing-card";
import { currentRound, pairingsOf, type TableProps } from "./pairings";

/** One round's pairings. It follows the play until the user chooses a round. */
export function Rounds(props: TableProps): ReactElement {
  const [chosen, setChosen] = useState<number | null>(null);
  const round = chosen ?? currentRound(props.state);
  const choice = (
    <select
      aria-label="Round"
      value={round}
      onChange={(event) => setChosen(Number(event.target.value))}
      className="field w-auto"
    >
      {range(props.state.rounds.length).map((each) => (
        <option key={each} value={each}>
          Round {each + 1}
        </option>
      ))}
    </select>
  );
  return (
    <Section title="Pairings" action={choice}>
      <ul
        aria-label="Pairings"
        className="grid grid-cols-1 items-center gap-3 sm:grid-cols-2 lg:grid-cols-4"
      >
        {pairingsOf(props.state, round).map((pairing) => (
          <li key={pairing.pairing}>
            <PairingCard {...props} pairing={pairing} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
