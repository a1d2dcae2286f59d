import type { ReactElement } from "react";
import type { SubmissionReport } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { formatNumber, formatRating } from "@/components/format";
import { LikelyRank } from "@/components/standing/likely-rank";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { LEAGUE_NAMES } from "@/engine";

/** Where a bot stands in its league, and how far its ranking has come. */
export function Place({
  report,
  isPuzzle,
}: {
  report: SubmissionReport;
  isPuzzle: boolean;
}): ReactElement | null {
  const { place, league, ranking, stage } = report;
  if (!place) return null;
  const figures = isPuzzle
    ? [
        ["Mean score", formatRating(place, 3)],
        ["Games", formatNumber(place.matches)],
        ["Faults", formatNumber(place.losses)],
      ]
    : [
        ["Rating", formatRating(place)],
        ["Won", formatNumber(place.wins)],
        ["Drawn", formatNumber(place.draws)],
        ["Lost", formatNumber(place.losses)],
      ];
  return (
    <section className="tile flex flex-wrap items-center gap-x-10 gap-y-4 p-5 *:grow *:basis-52 only:col-span-full">
      <div className="flex items-center gap-3">
        <LeagueBadge league={league} size={56} />
        <div>
          <h2 className="text-3xl leading-none font-extrabold tracking-tight">
            {place.rank && `#${place.rank} in `}
            {LEAGUE_NAMES[league]}
          </h2>
          <LikelyRank place={place} />
          {place.rank && place.isProvisional && (
            <p className="text-sm text-muted">Provisional, until it is ranked</p>
          )}
        </div>
      </div>
      <dl className="flex justify-between gap-2">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd className="text-xl font-bold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      {ranking && stage === "ranking" && (
        <label className="block text-sm text-muted">
          {ranking.played} of {ranking.total} ranking matches played
          <progress value={ranking.played} max={ranking.total} className="progress mt-1" />
        </label>
      )}
      <Link href={gamePath(report, "/leaderboard", { league })} className="button">
        See the leaderboard
      </Link>
    </section>
  );
}
