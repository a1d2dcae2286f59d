import type { Metadata } from "next";
import { cache, type ReactElement } from "react";
import { api } from "@/api/server";
import { gameName, ladderOf, orNotFound, requireUser } from "@/app/lookups";
import { type PageProps, pathId } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { countedLosses } from "@/components/comparison/losses";
import { titleOf } from "@/components/comparison/wording";
import { LiveAnnouncements } from "@/components/contest/announcements";
import { LadderNotices } from "@/components/contest/ladder-notices";
import { Ago } from "@/components/ui/ago";
import { PageHeading } from "@/components/ui/headings";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { at } from "@/engine";
import { LiveComparison } from "./live-comparison";

const findComparison = cache(async (id: number) => {
  await requireUser(`/comparisons/${id}`);
  return orNotFound((await api()).comparisons.get({ id }));
});

export async function generateMetadata(props: PageProps<"id">): Promise<Metadata> {
  const comparison = await findComparison(await pathId(props));
  return { title: `${titleOf(comparison)} · ${await gameName(comparison.game)}` };
}

export default async function ComparisonPage(props: PageProps<"id">): Promise<ReactElement> {
  const comparison = await findComparison(await pathId(props));
  const { id, game, league, entrants, createdAt } = comparison;
  const ladder = await ladderOf(game, comparison.ladder);
  const pair = { new: at(entrants, 0).submissionId, old: at(entrants, 1).submissionId };
  return (
    <div className="mx-auto max-w-4xl space-y-8 pt-4">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Comparison" title={titleOf(comparison)}>
          <Link href={gamePath(comparison)} className="link text-ink">
            {await gameName(game)}
          </Link>
          <LeagueName league={league} />
          <Ago time={createdAt} />
        </PageHeading>
        <Link href={`${gamePath(comparison, "/versions", pair)}#changes`} className="button">
          See what changed
        </Link>
      </div>
      <LiveAnnouncements ladder={ladder} />
      <LadderNotices ladder={ladder} />
      <LiveComparison
        key={id}
        initial={comparison}
        initialLosses={await (await api()).matches.list(countedLosses(comparison))}
      />
    </div>
  );
}
