import type { ReactElement } from "react";
import { PlayerLink } from "@/components/player-link";
import { classes } from "@/components/ui/classes";
import { TableFrame } from "@/components/ui/table-frame";
import { at, range } from "@/engine";
import { nameOf, type Side, sidesByEntrant, type TableProps } from "./pairings";

/** A larger round-robin's square would have more cells than a browser can keep up to date. */
const MOST_IN_A_SQUARE = 100;

const LOOKS: Record<Side["outcome"], string> = {
  won: "bg-good-soft font-bold text-good",
  lost: "bg-bad-soft text-bad",
  drawn: "bg-well",
  playing: "bg-sun-soft italic",
  waiting: "text-muted",
  bye: "text-muted",
};

interface Column {
  heading: string;
  title?: string;
  holds(side: Side): boolean;
}

/** A round-robin has a column for each opponent, and a Swiss one for each round. */
function columnsOf({ tournament, state }: TableProps): Column[] {
  if (tournament.format === "swiss") {
    return range(state.roundCount).map((round) => ({
      heading: `Round ${round + 1}`,
      holds: ({ pairing }) => pairing.round === round,
    }));
  }
  if (tournament.format === "knockout" || state.standings.length > MOST_IN_A_SQUARE) return [];
  return state.standings.map(({ rank, entrant }) => ({
    heading: String(rank),
    title: nameOf(tournament, entrant),
    holds: ({ opponent }) => opponent === entrant,
  }));
}

export function CrossTable(props: TableProps): ReactElement {
  const { tournament, state } = props;
  const columns = columnsOf(props);
  const sides = sidesByEntrant(state, tournament.entrants.length);
  return (
    <TableFrame label="Standings" isCapped>
      <table className="w-full border-separate border-spacing-0 text-center text-sm whitespace-nowrap tabular-nums [&_:is(td,th)]:border-b">
        <thead className="eyebrow sticky top-0 z-20 bg-card tracking-normal *:*:px-2 *:*:py-2.5">
          <tr>
            <th className="sticky left-0 bg-card text-left">Rank and player</th>
            <th>Points</th>
            {tournament.tieBreaks.map((words, index) => (
              <th key={words}>
                <abbr title={words}>T{index + 1}</abbr>
              </th>
            ))}
            {columns.map(({ heading, title }) => (
              <th key={heading} title={title}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {state.standings.map(({ entrant, rank, points, tieBreaks }) => (
            <tr key={entrant} className="group h-10">
              <th
                scope="row"
                className="sticky left-0 z-10 border-r-2 bg-card px-2 text-left text-base group-hover:bg-sun-soft"
              >
                <div className="max-w-36 truncate sm:max-w-64">
                  <span className="mr-2 inline-block min-w-6 text-right font-extrabold">
                    {rank}
                  </span>{" "}
                  <PlayerLink player={at(tournament.entrants, entrant).player} />
                </div>
              </th>
              <td className="font-mono text-base font-bold">{points}</td>
              {tournament.tieBreaks.map((words, index) => (
                <td key={words} className="px-2 font-mono text-muted">
                  {tieBreaks[index]}
                </td>
              ))}
              {columns.map(({ heading, holds }) => (
                <Cell key={heading} {...props} side={at(sides, entrant).find(holds)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}

function Cell({ tournament, onOpen, side }: TableProps & { side?: Side }): ReactElement {
  if (!side) return <td className="border-l bg-line/50" />;
  const { pairing, opponent, wins, losses, outcome } = side;
  if (opponent === null) return <td className={classes("border-l", LOOKS.bye)}>Bye</td>;
  const name = nameOf(tournament, opponent);
  return (
    <td className={classes("border-l p-0", LOOKS[outcome])}>
      {/* Thousands of tab stops would be a trap. The list of rounds has each pairing for the keyboard. */}
      <button
        type="button"
        tabIndex={-1}
        title={`Round ${pairing.round + 1}, against ${name}`}
        onClick={() => onOpen(pairing)}
        className="h-10 w-full min-w-11 px-1.5 -outline-offset-2 hover:outline-2"
      >
        <span className="font-mono">{outcome === "waiting" ? "·" : `${wins}–${losses}`}</span>
        {tournament.format === "swiss" && (
          <bdi className="mx-auto block max-w-24 truncate text-xs font-normal">{name}</bdi>
        )}
      </button>
    </td>
  );
}
