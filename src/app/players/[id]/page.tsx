import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { api } from "@/api/server";
import type { ApiOutputs } from "@/api/types";
import { currentUser, orNotFound } from "@/app/lookups";
import { type PageProps, pathId, queryText } from "@/app/query";
import { MatchList } from "@/components/match-list";
import { PlayerLink } from "@/components/player-link";
import { Ago } from "@/components/ui/ago";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeading, Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { ActiveBot, SubmissionTable } from "./bots";
import { Standing } from "./standing";

const MATCHES_SHOWN = 12;

const findProfile = cache(async (id: number) => orNotFound((await api()).accounts.profile({ id })));

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  return { title: (await findProfile(await pathId(props))).name };
}

function roleOf({ isHouse, members, isOrganiser }: ApiOutputs["accounts"]["profile"]): string {
  if (isHouse) return "House bot";
  if (members) return "Team";
  return isOrganiser ? "Organiser" : "Player";
}

export default async function PlayerPage(props: PageProps<"id">): Promise<ReactElement> {
  const profile = await findProfile(await pathId(props));
  const { id, name, isHouse, members, description, joinedAt, activeBots, recentSubmissions } =
    profile;
  const { matches } = await (await api()).matches.list({ playerId: id, limit: MATCHES_SHOWN });
  const isMe = (await currentUser())?.id === id;
  return (
    <div className="space-y-10 pt-4">
      <PageHeading eyebrow={roleOf(profile)} title={name}>
        {members?.map((member) => (
          <PlayerLink key={member.id} player={member} />
        ))}
        {description || (
          <span>
            Joined <Ago time={joinedAt} />
          </span>
        )}
        {profile.teams.map((team) => (
          <span key={team.id}>
            Plays in <PlayerLink player={team} />
          </span>
        ))}
      </PageHeading>
      {activeBots.length > 0 && (
        <ul className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3">
          {activeBots.map((bot) => (
            <ActiveBot key={bot.id} bot={bot} playerId={id} />
          ))}
        </ul>
      )}
      <Standing
        playerId={id}
        bots={activeBots}
        isHouse={isHouse}
        slug={queryText((await props.searchParams).ladder)}
      />
      {recentSubmissions.length === 0 ? (
        <EmptyState title={profile.teams.length > 0 ? "No bots outside a team" : "No bots yet"}>
          {isMe && (
            <Link href="/#games" className="button button-primary">
              Pick a game
            </Link>
          )}
        </EmptyState>
      ) : (
        <>
          <Section title="Submissions">
            <SubmissionTable submissions={recentSubmissions} />
          </Section>
          <Section title="Recent matches">
            <MatchList matches={matches} playerId={id} />
          </Section>
        </>
      )}
    </div>
  );
}
