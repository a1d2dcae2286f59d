import { X } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { MatchSummary } from "@/api/types";
import { orNull, pageLadder } from "@/app/lookups";
import { type PageProps, queryLeague, queryNumber } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { LeagueChips } from "@/components/league-chips";
import { MatchList } from "@/components/match-list";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { isPuzzle } from "@/engine";

export const metadata: Metadata = { title: "Matches" };

type Seat = MatchSummary["seats"][number];

const PAGE_SIZE = 24;

const RESULTS = [
  ["win", "Wins"],
  ["draw", "Draws"],
  ["loss", "Losses"],
  ["fault", "Faults"],
] as const;

const MY_FILTERS = [
  [null, "Only mine"],
  ["loss", "My losses"],
  ["fault", "My faults"],
] as const;

export default async function MatchesPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const query = await props.searchParams;
  const league = queryLeague(query.league, ladder);
  const [playerId, submissionId, seriesId, before] = [
    query.player,
    query.submission,
    query.series,
    query.before,
  ].map(queryNumber);
  const hasSide = Boolean(playerId ?? submissionId);
  const result = hasSide ? RESULTS.find(([name]) => name === query.result)?.[0] : undefined;
  const { matches } = await api();
  const page = await matches.list({
    game: ladder.game,
    ladder: ladder.ladder,
    seriesId,
    result,
    league,
    playerId,
    submissionId,
    before,
    limit: PAGE_SIZE,
  });
  const seats = page.matches[0]?.seats ?? [];
  const player = await findPlayer(playerId, seats);
  const bot = await findBot(submissionId, seats);
  const changed = (changes: Parameters<typeof gamePath>[2]): string =>
    gamePath(ladder, "/matches", {
      league,
      player: playerId,
      submission: submissionId,
      series: seriesId,
      result,
      ...changes,
    });

  return (
    <div className="space-y-5">
      <div className="flex flex-wrap justify-between gap-3">
        <LeagueChips
          leagues={ladder.leagues}
          current={league}
          hrefOf={(other) => changed({ league: other })}
        />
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
          {seriesId && <Filter label={`Series ${seriesId}`} without={changed({ series: null })} />}
          {hasSide &&
            RESULTS.map(([name, label]) => (
              <Link
                key={name}
                href={changed({ result: name === result ? null : name })}
                aria-current={name === result || undefined}
                className="chip"
              >
                {label}
              </Link>
            ))}
          {ladder.mine &&
            !hasSide &&
            MY_FILTERS.map(([name, label]) => (
              <Link
                key={label}
                href={changed({ player: ladder.entrantId, result: name })}
                className="chip"
              >
                {label}
              </Link>
            ))}
        </div>
      </div>
      {isPuzzle(ladder) && (
        <p className="text-muted">
          Ranked games are played on hidden seeds, so only organisers can watch them.
        </p>
      )}
      <MatchList
        matches={page.matches}
        playerId={playerId ?? bot?.player.id ?? ladder.entrantId ?? undefined}
        submissionId={submissionId}
      />
      <Pager
        back={{ label: "Newest", href: before ? changed({}) : null }}
        on={{ label: "Older", href: page.next ? changed({ before: page.next }) : null }}
      />
    </div>
  );
}

// A listed match names whom the filters are about. Only an empty list needs the dearer look-ups.

async function findPlayer(id: number | undefined, seats: Seat[]): Promise<{ name: string } | null> {
  if (!id) return null;
  const seat = seats.find(({ player }) => player.id === id);
  return seat?.player ?? orNull((await api()).accounts.profile({ id }));
}

async function findBot(
  id: number | undefined,
  seats: Seat[],
): Promise<Pick<Seat, "player" | "version"> | null> {
  if (!id) return null;
  const seat = seats.find(({ submissionId }) => submissionId === id);
  return seat ?? orNull((await api()).submissions.report({ id }));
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
