import { Trophy } from "lucide-react";
import type { ReactElement } from "react";
import type { ContestPlace } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { classes } from "@/components/ui/classes";

/** The winner stands in the middle. The metals are the same in both themes. */
const STEPS = [
  { column: "col-start-2", block: "h-28 bg-sun" },
  { column: "col-start-1", block: "h-20 bg-[#d5dde9]" },
  { column: "col-start-3", block: "h-14 bg-[#f09a5c]" },
];

export function Podium({ places }: { places: ContestPlace[] }): ReactElement {
  return (
    <ol
      aria-label="Podium"
      className="mx-auto grid max-w-xl grid-cols-3 items-end gap-2 border-b-4 border-edge px-2 pt-2"
    >
      {places.slice(0, STEPS.length).map(({ rank, player }, index) => (
        <li
          key={player.id}
          className={classes(
            "row-start-1 grid justify-items-center gap-1 text-center leading-tight sm:text-xl",
            STEPS[index]?.column,
          )}
        >
          {rank === 1 && <Trophy size={32} className="text-accent" />}
          <PlayerLink player={player} />
          <b
            className={classes(
              "mt-1 grid w-full place-items-center rounded-t-xl border-2 border-b-0 border-on-sun text-4xl font-extrabold text-on-sun",
              STEPS[index]?.block,
            )}
          >
            {rank}
          </b>
        </li>
      ))}
    </ol>
  );
}
