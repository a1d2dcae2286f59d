import type { ReactElement } from "react";
import type { SubmissionSummary } from "@/api/types";
import { gameName, languageOfBot } from "@/app/lookups";
import { gamePath } from "@/components/addresses";
import { formatRating } from "@/components/format";
import { ContestLink } from "@/components/standing/contest-link";
import { LikelyRank } from "@/components/standing/likely-rank";
import { StatusTag } from "@/components/status-tag";
import { Ago } from "@/components/ui/ago";
import { LeagueBadge, LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { LEAGUE_NAMES } from "@/engine";

export async function ActiveBot({
  bot,
  playerId,
}: {
  bot: SubmissionSummary;
  playerId: number;
}): Promise<ReactElement> {
  const { id, game, league, place, version } = bot;
  return (
    <li className="tile flex items-center gap-4 p-5">
      <LeagueBadge league={league} size={72} />
      <div className="min-w-0 space-y-1">
        <p className="eyebrow">{await gameName(game)}</p>
        <ContestLink bot={bot} />
        <p className="text-2xl leading-tight font-extrabold tracking-tight">
          {place?.rank && `#${place.rank} in `}
          {LEAGUE_NAMES[league]}
        </p>
        {bot.status === "resting" && <StatusTag status={bot.status} />}
        <LikelyRank place={place} />
        <p className="flex flex-wrap gap-x-3 text-sm">
          <Link href={`/submissions/${id}`} className="link">
            Version {version}
          </Link>
          <Link href={gamePath(bot, "/leaderboard", { league })} className="link">
            Leaderboard
          </Link>
          <Link href={gamePath(bot, "/matches", { player: playerId })} className="link">
            Matches
          </Link>
        </p>
      </div>
    </li>
  );
}

export function SubmissionTable({
  submissions,
}: {
  submissions: SubmissionSummary[];
}): ReactElement {
  return (
    <div className="panel">
      <table className="rows">
        <thead>
          <tr>
            <th>Bot</th>
            <th>Status</th>
            <th>League</th>
            <th className="text-right max-sm:hidden">Rating</th>
            <th className="max-md:hidden">Language</th>
            <th className="max-md:hidden">Submitted</th>
          </tr>
        </thead>
        <tbody>
          {submissions.map((bot) => (
            <SubmissionRow key={bot.id} bot={bot} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

async function SubmissionRow({ bot }: { bot: SubmissionSummary }): Promise<ReactElement> {
  return (
    <tr>
      <th scope="row">
        <Link href={`/submissions/${bot.id}`} className="link">
          {await gameName(bot.game)} v{bot.version}
        </Link>
        {bot.name && <bdi className="block text-sm wrap-anywhere">{bot.name}</bdi>}
        {bot.contest && (
          <bdi className="block text-sm font-normal text-muted wrap-anywhere">{bot.contest}</bdi>
        )}
      </th>
      <td>
        <StatusTag status={bot.status} />
      </td>
      <td className="*:align-middle">
        <LeagueName league={bot.league} />
      </td>
      <td className="text-right font-mono max-sm:hidden">{bot.place && formatRating(bot.place)}</td>
      <td className="text-muted max-md:hidden">{await languageOfBot(bot)}</td>
      <td className="text-muted max-md:hidden">
        <Ago time={bot.createdAt} />
      </td>
    </tr>
  );
}
