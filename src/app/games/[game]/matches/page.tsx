import { X } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import { currentReader, ladderOf, orNull } from "@/app/lookups";
import { type PageProps, queryLeague, queryNumber } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { LeagueChips } from "@/components/league-chips";
import { MatchList } from "@/components/match-list";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";

export const metadata: Metadata = { title: "Matches" };

const PAGE_SIZE = 24;

export default async function MatchesPage({
  params,
  searchParams,
}: PageProps<"game">): Promise<ReactElement> {
  const ladder = await ladderOf((await params).game);
  const query = await searchParams;
  const league = queryLeague(query.league, ladder);
  const [playerId, submissionId, before] = [query.player, query.submission, query.before].map(
    queryNumber,
  );
  const { accounts, matches, submissions } = await api();
  const page = await matches.list({
    game: ladder.game,
    league,
    playerId,
    submissionId,
    before,
    limit: PAGE_SIZE,
  });
  const player = playerId ? await orNull(accounts.profile({ id: playerId })) : null;
  const bot = submissionId ? await orNull(submissions.report({ id: submissionId })) : null;
  const reader = await currentReader();
  const changed = (changes: Parameters<typeof withQuery>[1]): string =>
    withQuery(`/games/${ladder.game}/matches`, {
      league,
      player: playerId,
      submission: submissionId,
      ...changes,
    });

  return (
    <div className="space-y-5">
      <div className="flex flex-wrap justify-between gap-3">
        <LeagueChips
          leagues={ladder.leagues}
          current={league}
          hrefOf={(other) => changed({ league: other })}
        >
          <Link
            href={changed({ league: null })}
            aria-current={!league || undefined}
            className="chip"
          >
            All leagues
          </Link>
        </LeagueChips>
        <div className="flex min-w-0 flex-wrap gap-2">
          {playerId && (
            <Filter label={player?.name ?? "Unknown player"} without={changed({ player: null })} />
          )}
          {submissionId && (
            <Filter
              label={bot ? `${bot.player.name} v${bot.version}` : "Unknown submission"}
              without={changed({ submission: null })}
            />
          )}
          {reader && ladder.mine && !playerId && !submissionId && (
            <Link href={changed({ player: reader.id })} className="chip">
              Only mine
            </Link>
          )}
        </div>
      </div>
      <MatchList matches={page.matches} playerId={playerId ?? bot?.player.id ?? reader?.id} />
      <Pager
        back={{ label: "Newest", href: before ? changed({}) : null }}
        on={{ label: "Older", href: page.next ? changed({ before: page.next }) : null }}
      />
    </div>
  );
}

function Filter({ label, without }: { label: string; without: string }): ReactElement {
  return (
    <Link
      href={without}
      aria-label={`Remove the filter ${label}`}
      className="chip max-w-full border-sun bg-sun-soft"
    >
      <span className="truncate">{label}</span> <X size={15} />
    </Link>
  );
}
