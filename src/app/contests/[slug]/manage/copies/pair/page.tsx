import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { SideBySide } from "@/api/types";
import { orNotFound } from "@/app/lookups";
import { type PageProps, queryNumber } from "@/app/query";
import { countOf, formatPercent } from "@/components/format";
import { CodeBlock } from "@/components/ui/code-block";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { range } from "@/engine";
import { managedContest } from "../../managed";
import { VersionLine } from "../version-line";

const COLUMNS = "grid grid-cols-1 gap-3 md:grid-cols-2";

export default async function PairPage(props: PageProps<"slug">): Promise<ReactElement> {
  const { ladder } = await managedContest(props);
  const query = await props.searchParams;
  const ids = { a: queryNumber(query.a) ?? notFound(), b: queryNumber(query.b) ?? notFound() };
  const { a, b, similarity, passages } = await orNotFound(
    (await api()).copies.pair({ ladder, ...ids }),
  );
  const back = (
    <Link href={`/contests/${ladder}/manage/copies`} className="link">
      All pairs
    </Link>
  );
  return (
    <Section title={`${formatPercent(similarity)} alike`} action={back}>
      <div className={`panel p-4 ${COLUMNS}`}>
        <VersionLine ladder={ladder} bot={a} />
        <VersionLine ladder={ladder} bot={b} />
      </div>
      {passages.length === 0 ? (
        <EmptyState title="These two share no code beyond the starters" />
      ) : (
        <>
          <p className="text-muted">
            The marked code has the same structure on both sides, in{" "}
            {countOf(passages.length, "passage")}. Short ones are often chance. This is evidence,
            not a verdict, and it does not tell who wrote the code first.
          </p>
          {/* Blocks that scrolled by themselves would not stay level. */}
          <ol aria-label="Passages" className="space-y-4 md:[&_figure]:max-h-none">
            {passages.map((passage, index) => (
              <li key={index} className={`panel p-4 ${COLUMNS}`}>
                <Excerpt author={a.player.name} excerpt={passage.a} />
                <Excerpt author={b.player.name} excerpt={passage.b} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Section>
  );
}

function Excerpt({
  author,
  excerpt: { path, firstLine, lastLine, before, match, after },
}: {
  author: string;
  excerpt: SideBySide["passages"][number]["a"];
}): ReactElement {
  const lines = firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine} to ${lastLine}`;
  const numbers = range(match.split("\n").length).map((index) => firstLine + index);
  return (
    <div className="min-w-0 space-y-1">
      <p className="text-sm text-muted wrap-anywhere">
        <bdi className="font-bold text-ink">{author}</bdi> · <bdi>{path}</bdi>, {lines}
      </p>
      <CodeBlock
        label={`${author}: ${path}, ${lines}`}
        gutter={numbers.join("\n")}
        text={
          <>
            {before}
            <mark className="bg-sun-soft text-ink">{match}</mark>
            {after}
          </>
        }
      />
    </div>
  );
}
