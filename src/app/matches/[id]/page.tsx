import { Download } from "lucide-react";
import type { Metadata } from "next";
import { cache, Fragment, type ReactElement } from "react";
import { api } from "@/api/server";
import { orNotFound } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { replayUrl } from "@/components/addresses";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { MatchViewer } from "@/components/viewer/viewer";
import { gameName, MATCH_KIND_NAMES } from "@/components/wording";

const findMatch = cache(async (id: number) => orNotFound((await api()).matches.get({ id })));

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const { seats, game } = await findMatch(await pathId(props));
  return { title: `${seats.map(({ player }) => player.name).join(" vs ")} · ${gameName(game)}` };
}

export default async function MatchPage(props: PageProps<"id">): Promise<ReactElement> {
  const { id, game, league, kind, seed, seats, playedAt, isRated } = await findMatch(
    await pathId(props),
  );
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
          <Link href={`/games/${game}`} className="link text-ink">
            {gameName(game)}
          </Link>
          <Link
            href={`/games/${game}/leaderboard?league=${league}`}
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
      <MatchViewer key={id} matchId={id} />
      <p className="flex flex-wrap items-center gap-4 text-sm text-muted">
        <a
          href={replayUrl(id)}
          download={`${game}-${id}.replay.json`}
          className="button button-small"
        >
          <Download size={15} /> Download the replay
        </a>
        <span>
          Seed <code className="select-all">{seed}</code>
        </span>
      </p>
    </div>
  );
}
