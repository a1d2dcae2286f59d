import type { ReactElement } from "react";
import { TableFrame } from "@/components/ui/table-frame";
import { range } from "@/engine";
import { PairingCard } from "./pairing-card";
import { pairingsOf, type TableProps } from "./pairings";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

export function Bracket(props: TableProps): ReactElement {
  return (
    <TableFrame label="Bracket">
      <div className="flex p-4">
        {range(props.state.roundCount).map((round) => (
          <Round key={round} {...props} round={round} />
        ))}
      </div>
    </TableFrame>
  );
}

function Round({ round, ...props }: TableProps & { round: number }): ReactElement {
  const toGo = props.state.roundCount - 1 - round;
  const name = LAST_ROUNDS[toGo] ?? `Round of ${2 ** (toGo + 1)}`;
  const pairings = pairingsOf(props.state, round);
  return (
    <div className="flex max-w-80 min-w-52 flex-1 flex-col gap-2">
      <h3 className="eyebrow text-center">{name}</h3>
      {/* Slots of one height put each pairing level with the middle of the two that feed it. */}
      <ol aria-label={name} className="grid grow auto-rows-fr grid-cols-1">
        {range(2 ** toGo).map((slot) => (
          <li key={slot} className="group flex items-center">
            {round > 0 && <span className="w-3 shrink-0 border-t-2 border-control" />}
            <div className="min-w-0 grow py-1.5">
              {pairings[slot] ? (
                <PairingCard {...props} pairing={pairings[slot]} />
              ) : (
                <p className="grid h-15 place-items-center rounded-xl border-2 border-dashed text-sm text-muted">
                  To be decided
                </p>
              )}
            </div>
            {toGo > 0 && (
              <span className="h-[calc(50%+1px)] w-3 shrink-0 border-r-2 border-control group-odd:self-end group-odd:rounded-tr-lg group-odd:border-t-2 group-even:self-start group-even:rounded-br-lg group-even:border-b-2" />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
