"use client";

import { Play } from "lucide-react";
import type { ReactElement } from "react";
import type { MatchSummary } from "@/api/types";
import { at, LEAGUE_NAMES, ranksAmong, verdictName } from "@/engine";
import { formatNumber } from "./format";
import { Ago } from "./ui/ago";
import { classes } from "./ui/classes";
import { EmptyState } from "./ui/empty-state";
import { LeagueBadge } from "./ui/league-badge";
import { Link } from "./ui/link";
import { SeatMark } from "./ui/seat-mark";
import { Tag } from "./ui/tag";
import { MATCH_KIND_NAMES, tellResult } from "./wording";

/** From whose side results are told. A submission's counts first, since a player may fill both seats. */
interface Side {
  playerId?: number;
  submissionId?: number;
}

interface Props extends Side {
  matches: readonly MatchSummary[];
}

export function MatchList({ matches, ...side }: Props): ReactElement {
  if (matches.length === 0) {
    return (
      <EmptyState title="No matches to show">
        <p className="text-muted">Each one appears here as soon as it has been played.</p>
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Matches" className="grid gap-3 md:grid-cols-2 xl:grid-cols-3">
      {matches.map((match) => (
        <li key={match.id} className="grid min-w-0 grid-cols-1">
          <MatchCard match={match} side={side} />
        </li>
      ))}
    </ul>
  );
}

function MatchCard({ match, side }: { match: MatchSummary; side: Side }): ReactElement {
  const { id, gameName, league, kind, playedAt, seats } = match;
  return (
    <Link
      href={`/matches/${id}`}
      className="panel group grid grid-cols-1 content-between gap-2 p-3 hover:border-control"
    >
      <div className="space-y-0.5">
        {[...seats.keys()].map((seat) => (
          <SeatLine key={seat} match={match} seat={seat} side={side} />
        ))}
      </div>
      <p className="flex items-center gap-1.5 text-xs text-muted">
        <LeagueBadge league={league} size={16} />
        <span className="grow truncate">
          {/* A game's own pages name it already. */}
          <span className="in-data-game:hidden">{gameName} · </span>
          {LEAGUE_NAMES[league]} · {MATCH_KIND_NAMES[kind]}
        </span>
        <Ago time={playedAt} />
        <Play size={13} fill="currentColor" className="group-hover:text-accent" />
      </p>
    </Link>
  );
}

function SeatLine({
  match,
  seat,
  side,
}: {
  match: MatchSummary;
  seat: number;
  side: Side;
}): ReactElement {
  const { scores, ranks, faults, verdicts } = match.outcome;
  const { player, version, submissionId, isFiller } = at(match.seats, seat);
  const isOurs = side.submissionId
    ? submissionId === side.submissionId
    : player.id === side.playerId;
  const isFirst = ranks[seat] === 1;
  const fault = faults[seat]?.kind;
  const remark = verdicts ? verdictName(at(verdicts, seat)) : fault;
  return (
    <p className={classes("flex items-center gap-2", isFirst ? "font-bold" : "text-muted")}>
      <SeatMark seat={seat} />
      <span className="truncate">{player.name}</span>
      {!player.isHouse && (
        <span className="font-mono text-xs font-normal text-muted">v{version}</span>
      )}
      {isFiller && <span className="text-xs font-normal text-muted">filler</span>}
      {isOurs && !isFiller && <ResultTag match={match} seat={seat} />}
      {remark && <Tag tone={fault ? "bad" : "plain"}>{remark}</Tag>}
      <span className="ml-auto text-lg leading-6 tabular-nums">
        {formatNumber(at(scores, seat))}
      </span>
    </p>
  );
}

/** Only the order among the bots that count is a result. */
function ResultTag({ match, seat }: { match: MatchSummary; seat: number }): ReactElement | null {
  const counted = match.seats.flatMap(({ isFiller }, each) => (isFiller ? [] : each));
  if (counted.length < 2) return null;
  const { label, tone } = tellResult(ranksAmong(counted, match.outcome), counted.indexOf(seat));
  return <Tag tone={tone}>{label}</Tag>;
}
