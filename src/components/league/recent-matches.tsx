import { Play } from "lucide-react";
import type { ReactElement } from "react";
import type { ListedMatch } from "@/cli/league/report-shape";
import { countOf, formatNumber } from "../format";
import { classes } from "../ui/classes";
import { EmptyState } from "../ui/empty-state";
import { SeatMark } from "../ui/seat-mark";
import { Tag } from "../ui/tag";

interface Props {
  bot: string | null;
  matches: readonly ListedMatch[];
}

export function RecentMatches({ bot, matches }: Props): ReactElement {
  if (matches.length === 0) {
    return (
      <EmptyState title="No matches to show">
        <p className="text-muted">Those of {bot} appear here as they are played.</p>
      </EmptyState>
    );
  }
  return (
    <ul aria-label={`Matches of ${bot}`} className="grid gap-3 md:grid-cols-2 xl:grid-cols-3">
      {matches.map((match) => (
        <li key={match.number} className="grid min-w-0 grid-cols-1">
          <MatchCard match={match} bot={bot} />
        </li>
      ))}
    </ul>
  );
}

function MatchCard({ match, bot }: { match: ListedMatch; bot: string | null }): ReactElement {
  const { number, turns, seed, hasReplay, bots, result } = match;
  return (
    <a
      href={hasReplay ? `/matches/${number}/` : undefined}
      className="panel group grid grid-cols-1 content-between gap-2 p-3 hover:border-control"
    >
      <div className="space-y-0.5">
        {bots.map(({ name, seat, score, rank, fault }) => (
          <p
            key={seat}
            className={classes("flex items-center gap-2", rank === 1 ? "font-bold" : "text-muted")}
          >
            <SeatMark seat={seat} />
            <span className="truncate">{name}</span>
            {name === bot && <ResultTag lead={result.wins - result.losses} />}
            {fault && <Tag tone="bad">{fault}</Tag>}
            <span className="ml-auto text-lg leading-6 tabular-nums">{formatNumber(score)}</span>
          </p>
        ))}
      </div>
      <p className="flex items-center gap-1.5 text-xs text-muted">
        <span className="grow truncate">
          Match {number} · {countOf(turns, "turn")} · seed {seed}
        </span>
        {hasReplay ? (
          <Play size={13} fill="currentColor" className="group-hover:text-accent" />
        ) : (
          "no replay"
        )}
      </p>
    </a>
  );
}

function ResultTag({ lead }: { lead: number }): ReactElement {
  if (lead === 0) return <Tag>Draw</Tag>;
  return lead > 0 ? <Tag tone="good">Won</Tag> : <Tag tone="bad">Lost</Tag>;
}
