import type { ReactElement, ReactNode } from "react";
import type { TournamentSummary } from "@/api/types";
import { Ago } from "../ui/ago";
import { Link } from "../ui/link";
import { Tag } from "../ui/tag";
import { FORMAT_NAMES } from "../wording";

interface Props {
  tournaments: TournamentSummary[];
  controls?(tournament: TournamentSummary): ReactNode;
}

export function TournamentList({ tournaments, controls }: Props): ReactElement {
  return (
    <ul aria-label="Tournaments" className="panel divide-y-2">
      {tournaments.map((tournament) => (
        <li key={tournament.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-3">
          <div className="min-w-0 flex-1">
            <Link href={`/tournaments/${tournament.id}`} className="link text-lg wrap-anywhere">
              <bdi>{tournament.name}</bdi>
            </Link>
            <p className="text-sm text-muted">
              {FORMAT_NAMES[tournament.format]} · best of {tournament.bestOf} ·{" "}
              <Ago time={tournament.createdAt} />
            </p>
          </div>
          {tournament.isOver ? <Tag>Over</Tag> : <Tag tone="sun">Playing</Tag>}
          {controls?.(tournament)}
        </li>
      ))}
    </ul>
  );
}
