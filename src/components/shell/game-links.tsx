"use client";

import { ChevronDown } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactElement, useId } from "react";
import type { GameTitle } from "@/api/types";
import { sum } from "@/engine";
import { Link } from "../ui/link";
import { SectionLink } from "./section-link";

/** What fits on one line of a phone, beside the link to the contests. */
const ROW = { games: 5, letters: 45 };

/** A few games stand in a row, and more go into a menu. */
export function GameLinks({ games }: { games: GameTitle[] }): ReactElement | ReactElement[] {
  const fits =
    games.length <= ROW.games && sum(games.map(({ name }) => name.length)) <= ROW.letters;
  if (!fits) return <GameMenu games={games} />;
  return games.map(({ id, name }) => (
    <SectionLink key={id} href={`/games/${id}`}>
      {name}
    </SectionLink>
  ));
}

function GameMenu({ games }: { games: GameTitle[] }): ReactElement {
  const menuId = useId();
  const [, section, currentId] = usePathname().split("/");
  return (
    <>
      <button
        type="button"
        popoverTarget={menuId}
        className="flex cursor-pointer items-center gap-1 py-1 font-semibold text-muted hover:text-ink"
      >
        Games <ChevronDown size={16} />
      </button>
      <ul
        id={menuId}
        popover="auto"
        aria-label="Games"
        className="tile mx-auto mt-24 max-h-[75dvh] w-[min(92vw,56rem)] overflow-y-auto p-3 text-base text-ink open:grid sm:grid-cols-2 lg:mt-16 lg:grid-cols-3"
      >
        {games.map(({ id, name }) => (
          <li key={id} className="min-w-0">
            <Link
              href={`/games/${id}`}
              aria-current={(section === "games" && id === currentId) || undefined}
              onClick={() => document.getElementById(menuId)?.hidePopover()}
              className="block truncate rounded-lg px-3 py-2 font-bold hover:bg-sun-soft aria-[current]:text-accent"
            >
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
