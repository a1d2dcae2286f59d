import type { Metadata } from "next";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { ComparisonView, SubmissionSummary } from "@/api/types";
import { capabilities, pageLadder, requireUser } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { tellComparison, titleOf } from "@/components/comparison/wording";
import { ClosedNotice } from "@/components/contest/submission-window";
import { countOf } from "@/components/format";
import { Ago } from "@/components/ui/ago";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { Tag } from "@/components/ui/tag";
import { withFileCount } from "../editor/file-counts";
import { Pair } from "./pair";
import { VersionList } from "./version-list";

export const metadata: Metadata = { title: "Versions" };

const TAB = "/versions";
const PAGE_SIZE = 10;
const LARGEST_FETCH = 100;

export default async function VersionsPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  await requireUser(gamePath(ladder, TAB));
  const address = { game: ladder.game, ladder: ladder.ladder };
  const versions = await allVersions(address);
  const comparisons = await (await api()).comparisons.list(address);
  const pageCount = Math.ceil(versions.length / PAGE_SIZE);
  const page = Math.min(queryNumber((await props.searchParams).page) ?? 1, pageCount);
  if (versions.length === 0) {
    return (
      <EmptyState title="No versions yet">
        <p className="text-muted">
          Every bot that you submit is kept here, to read, compare and bring back.
        </p>
        <Link href={gamePath(ladder, "/editor")} className="button button-primary">
          Open the editor
        </Link>
      </EmptyState>
    );
  }
  const onPage = versions.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <div className="space-y-8">
      <Section title="My versions">
        <ClosedNotice />
        <VersionList
          renderId={crypto.randomUUID()}
          versions={await Promise.all(onPage.map(withFileCount))}
          languages={(await capabilities()).languages}
          activeId={ladder.mine?.activeId ?? null}
        />
        <Pager
          back={{
            label: "Newer",
            href: page > 1 ? gamePath(ladder, TAB, { page: page - 1 }) : null,
          }}
          on={{
            label: "Older",
            href: page < pageCount ? gamePath(ladder, TAB, { page: page + 1 }) : null,
          }}
        />
      </Section>
      <Section title="Did it get better?" id="changes">
        {versions.filter(({ isErased }) => !isErased).length > 1 ? (
          <Pair versions={versions} />
        ) : (
          <p className="text-muted">
            Once you have two versions with their sources, you can see what changed and let the two
            play it out.
          </p>
        )}
      </Section>
      {comparisons.length > 0 && (
        <Section title="Comparisons">
          <ul className="panel divide-y-2">
            {comparisons.map((comparison) => (
              <ComparisonRow key={comparison.id} comparison={comparison} />
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

/** All of them, since any two can be compared. */
async function allVersions(
  address: { game: string; ladder: string },
  before?: number,
): Promise<SubmissionSummary[]> {
  const some = await (await api()).submissions.versions({
    ...address,
    before,
    limit: LARGEST_FETCH,
  });
  if (some.length < LARGEST_FETCH) return some;
  return [...some, ...(await allVersions(address, some.at(-1)?.id))];
}

function ComparisonRow({ comparison }: { comparison: ComparisonView }): ReactElement {
  const { id, result, createdAt } = comparison;
  const { headline, tone } = tellComparison(comparison);
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5">
      <Link href={`/comparisons/${id}`} className="link wrap-anywhere">
        {titleOf(comparison)}
      </Link>
      <Tag tone={tone}>{headline}</Tag>
      <span className="ml-auto text-sm text-muted">
        {countOf(result?.matches ?? 0, "match", "matches")} · <Ago time={createdAt} />
      </span>
    </li>
  );
}
