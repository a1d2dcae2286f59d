import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { capabilities, currentUser, pageLadder } from "@/app/lookups";
import type { PageProps } from "@/app/query";
import { LEAGUE_NAMES, type League } from "@/engine";
import { Statement } from "../statement";
import { errandOf } from "./errand";
import { withFileCount } from "./file-counts";
import { ownLeague, testLeagues } from "./setup";
import { Workspace } from "./workspace";

export const metadata: Metadata = { title: "Editor" };

export default async function EditorPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const errand = await errandOf(ladder, await props.searchParams);
  const user = await currentUser();
  const { games, submissions, tests } = await api();
  const address = { game: ladder.game, ladder: ladder.ladder };
  const versions = user ? await submissions.versions(address) : [];
  const library = {
    languages: (await capabilities()).languages,
    starters: await games.starters({ ...address, league: ownLeague(ladder) }),
    versions: await Promise.all(versions.filter(({ isErased }) => !isErased).map(withFileCount)),
  };
  const rules = testLeagues(ladder).map((league) => [
    league,
    <Rules key={league} ladder={ladder} league={league} />,
  ]);
  return (
    <Workspace
      key={`${ladder.ladder} ${user?.id}`}
      renderId={crypto.randomUUID()}
      ladder={ladder}
      playerId={user?.id ?? null}
      library={library}
      recentTests={user ? await tests.list(address) : []}
      errand={errand}
      rules={Object.fromEntries(rules)}
    />
  );
}

function Rules({ ladder, league }: { ladder: LadderOverview; league: League }): ReactElement {
  return (
    <>
      <p className="eyebrow mb-3">
        {ladder.name}: the rules in {LEAGUE_NAMES[league]}
      </p>
      <Statement ladder={ladder} league={league} />
    </>
  );
}
