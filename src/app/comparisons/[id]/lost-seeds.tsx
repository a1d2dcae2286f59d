import { PencilLine, Play } from "lucide-react";
import type { ReactElement } from "react";
import type { MatchSummary } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { Link } from "@/components/ui/link";
import { SeatMark } from "@/components/ui/seat-mark";
import { FAULT_PHRASES, SEAT_NAMES } from "@/components/wording";

export function LostSeeds({
  matches,
  loserId,
}: {
  matches: MatchSummary[];
  loserId: number;
}): ReactElement {
  return (
    <ul aria-label="Lost seeds" className="panel divide-y-2">
      {matches.map((match) => (
        <LostSeed key={match.id} match={match} loserId={loserId} />
      ))}
    </ul>
  );
}

function LostSeed({ match, loserId }: { match: MatchSummary; loserId: number }): ReactElement {
  const { id, seed, seats, outcome } = match;
  const seat = seats.findIndex(({ submissionId }) => submissionId === loserId);
  const fault = outcome.faults[seat];
  const cause = fault ? FAULT_PHRASES[fault.kind] : outcome.causes?.[seat];
  return (
    <li className="flex flex-wrap items-center gap-x-5 gap-y-1 px-4 py-2">
      <code className="w-48 text-sm font-bold select-all">{seed}</code>
      <span className="flex grow items-center gap-2 text-sm text-muted">
        <SeatMark seat={seat} /> {SEAT_NAMES[seat]} seat{cause && `, ${cause}`}
      </span>
      <span className="-mx-2 flex">
        <Link href={`/matches/${id}`} className="tool">
          <Play size={14} fill="currentColor" /> Watch
        </Link>
        <Link href={gamePath(match, "/editor", { again: id })} className="tool">
          <PencilLine size={15} /> Try my draft
        </Link>
      </span>
    </li>
  );
}
