import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview, SubmissionSummary } from "@/api/types";
import { capabilities, currentUser, orNull, pageLadder, requireUser } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { LEAGUE_NAMES, type League } from "@/engine";
import { Statement } from "../statement";
import { type Setup, setupOfMatch, testLeagues } from "./setup";
import { Workspace } from "./workspace";

export const metadata: Metadata = { title: "Editor" };

export default async function EditorPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const query = await props.searchParams;
  const [again, versionId] = [query.again, query.version].map(queryNumber);
  const preset = again ? await presetOf(ladder, again) : null;
  const wanted = versionId ? await ownVersion(ladder, versionId) : null;
  const user = await currentUser();
  const { games, submissions, tests } = await api();
  const address = { game: ladder.game, ladder: ladder.ladder };
  const library = {
    languages: (await capabilities()).languages,
    starters: await games.starters(address),
    versions: user ? await submissions.versions(address) : [],
    wanted,
  };
  const rules = testLeagues(ladder).map((league) => [
    league,
    <Rules key={league} ladder={ladder} league={league} />,
  ]);
  return (
    <>
      {again && preset && (
        <Notice tone="info">
          Test is set to play{" "}
          <Link href={`/matches/${again}`} className="link">
            match {again}
          </Link>{" "}
          again with your draft: the same opponent, league, seat and seed.
        </Notice>
      )}
      {again && !preset && <Notice tone="bad">You have no match {again} to play again.</Notice>}
      {versionId && !wanted && (
        <Notice tone="bad">Submission {versionId} is not a bot of yours for this game.</Notice>
      )}
      <Workspace
        key={`${ladder.ladder} ${user?.id} ${again}`}
        ladder={ladder}
        playerId={user?.id ?? null}
        library={library}
        recentTests={user ? await tests.list(address) : []}
        preset={preset}
        rules={Object.fromEntries(rules)}
      />
    </>
  );
}

async function presetOf(ladder: LadderOverview, again: number): Promise<Setup | null> {
  const user = await requireUser(gamePath(ladder, "/editor", { again }));
  const match = await orNull((await api()).matches.get({ id: again }));
  const setup = match && setupOfMatch(match, user.id);
  if (!setup) return null;
  // An opponent can be met only on its own ladder.
  if (match.ladder !== ladder.ladder) redirect(gamePath(match, "/editor", { again }));
  // Marking plays a bot in leagues that it has not reached.
  return testLeagues(ladder).includes(setup.league) ? setup : null;
}

async function ownVersion(ladder: LadderOverview, id: number): Promise<SubmissionSummary | null> {
  const user = await requireUser(gamePath(ladder, "/editor", { version: id }));
  const bot = await orNull((await api()).submissions.report({ id }));
  return bot?.player.id === user.id && bot.game === ladder.game ? bot : null;
}

async function Rules({
  ladder,
  league,
}: {
  ladder: LadderOverview;
  league: League;
}): Promise<ReactElement> {
  const parts = await (await api()).games.statement({
    game: ladder.game,
    ladder: ladder.ladder,
    league,
  });
  return (
    <>
      <p className="eyebrow mb-3">
        {ladder.name}: the rules in {LEAGUE_NAMES[league]}
      </p>
      <Statement parts={parts} league={league} />
    </>
  );
}
