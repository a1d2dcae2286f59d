import type { Metadata } from "next";
import { cache, Fragment, type ReactElement } from "react";
import { api } from "@/api/server";
import type { MatchSummary, User } from "@/api/types";
import { currentUser, ladderOf, orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { contestSlug, gamePath, withQuery } from "@/components/addresses";
import { Announcements } from "@/components/contest/announcements";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { ownSeatsIn } from "@/components/viewer/own-seats";
import type { OwnSeat } from "@/components/viewer/retry-panel";
import { MatchViewer } from "@/components/viewer/viewer";
import { MATCH_KIND_NAMES } from "@/components/wording";
import { at } from "@/engine";

const findMatch = cache(async (id: number) => orNotFound((await api()).matches.get({ id })));

function ownSeatsOf(match: MatchSummary, user: User | null): OwnSeat[] {
  return ownSeatsIn(match, user?.id).map((seat, order) => {
    // Unless it is told otherwise, the editor takes the first.
    const replacing = order > 0 ? at(match.seats, seat).submissionId : undefined;
    return { seat, againUrl: gamePath(match, "/editor", { again: match.id, replacing }) };
  });
}

/** Two bots of one player are told apart by their versions. */
function namesIn({ seats }: MatchSummary): string[] {
  const versionsOf = (id: number): Set<number> =>
    new Set(seats.flatMap(({ player, version }) => (player.id === id ? version : [])));
  return seats.map(({ player, version, isFiller }) => {
    const name = versionsOf(player.id).size > 1 ? `${player.name} v${version}` : player.name;
    return isFiller ? `${name} (filler)` : name;
  });
}

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const { seats, gameName } = await findMatch(await pathId(props));
  return { title: `${seats.map(({ player }) => player.name).join(" vs ")} · ${gameName}` };
}

export default async function MatchPage(props: PageProps<"id">): Promise<ReactElement> {
  const match = await findMatch(await pathId(props));
  const { id, game, gameName, league, kind, seats, playedAt, isRated } = match;
  const ladder = contestSlug(match);
  return (
    <div className="space-y-4">
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <h1 className="text-2xl tracking-tight text-muted sm:text-3xl">
          {[...seats.entries()].map(([seat, { player, submissionId, version }]) => (
            <Fragment key={seat}>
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
            {gameName}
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
      {ladder && <Announcements ladder={await ladderOf(game, ladder)} />}
      <MatchViewer
        key={id}
        matchId={id}
        notes={{ names: namesIn(match), isStderrKept: match.isStderrKept }}
        ownSeats={ownSeatsOf(match, await currentUser())}
      />
    </div>
  );
}
