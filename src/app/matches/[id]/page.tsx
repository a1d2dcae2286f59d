import type { Metadata } from "next";
import { cache, Fragment, type ReactElement } from "react";
import { api } from "@/api/server";
import type { MatchSummary, User } from "@/api/types";
import { currentUser, orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { withQuery } from "@/components/addresses";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import type { OwnSeat } from "@/components/viewer/retry-panel";
import { MatchViewer } from "@/components/viewer/viewer";
import { gameName, MATCH_KIND_NAMES } from "@/components/wording";

const findMatch = cache(async (id: number) => orNotFound((await api()).matches.get({ id })));

/** A game's standing ladder has the game's own name, and needs none in an address. */
function contestOf({ game, ladder }: MatchSummary): string | undefined {
  return ladder === game ? undefined : ladder;
}

function ownSeatIn(match: MatchSummary, user: User | null): OwnSeat | undefined {
  const seat = match.seats.findIndex(({ player }) => player.id === user?.id);
  if (seat < 0) return undefined;
  const query = { again: match.id, ladder: contestOf(match) };
  return { seat, againUrl: withQuery(`/games/${match.game}/editor`, query) };
}

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const { seats, game } = await findMatch(await pathId(props));
  return { title: `${seats.map(({ player }) => player.name).join(" vs ")} · ${gameName(game)}` };
}

export default async function MatchPage(props: PageProps<"id">): Promise<ReactElement> {
  const match = await findMatch(await pathId(props));
  const { id, game, league, kind, seats, playedAt, isRated } = match;
  const ladder = contestOf(match);
  return (
    <div className="space-y-4">
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <h1 className="text-2xl tracking-tight text-muted sm:text-3xl">
          {seats.map(({ player, submissionId, version }, seat) => (
            <Fragment key={submissionId}>
              {seat > 0 && " vs "}
              <PlayerLink player={player} />{" "}
              {!player.isHouse && (
                <Link
                  href={`/submissions/${submissionId}`}
                  className="font-mono text-sm hover:text-accent hover:underline"
                >
                  v{version}
                </Link>
              )}
            </Fragment>
          ))}
        </h1>
        <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-muted">
          <Link href={withQuery(`/games/${game}`, { ladder })} className="link text-ink">
            {gameName(game)}
          </Link>
          <Link
            href={withQuery(`/games/${game}/leaderboard`, { league, ladder })}
            className="flex hover:text-accent"
          >
            <LeagueName league={league} />
          </Link>
          <span>
            {MATCH_KIND_NAMES[kind]}
            {!isRated && ", unrated"}
          </span>
          <Ago time={playedAt} />
        </p>
      </header>
      <MatchViewer key={id} matchId={id} own={ownSeatIn(match, await currentUser())} />
    </div>
  );
}
