"use client";

import { Square } from "lucide-react";
import { type ReactElement, useState } from "react";
import { client } from "@/api/client";
import type { ComparisonView, MatchPage } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { countedLosses } from "@/components/comparison/losses";
import { namesOf, tellComparison } from "@/components/comparison/wording";
import { formatNumber } from "@/components/format";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { LiveNotice } from "@/components/ui/live-notice";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/components/use-live";
import { useRefreshed } from "@/components/use-refreshed";
import { useRequest } from "@/components/use-request";
import { LostSeeds } from "./lost-seeds";
import { WinRate } from "./win-rate";

interface Props {
  initial: ComparisonView;
  initialLosses: MatchPage;
}

export function LiveComparison({ initial, initialLosses }: Props): ReactElement {
  const [comparison, setComparison] = useState(initial);
  const { id, isOver, result } = comparison;
  const interruption = useLive(client.comparisons.watch, isOver ? null : id, setComparison);
  const lossQuery = countedLosses(comparison);
  const losses = useRefreshed(initialLosses, comparison, () =>
    client.matches.list.query(lossQuery),
  );
  const { headline, explanation } = tellComparison(comparison);
  const names = namesOf(comparison);
  const allMatches = (
    <Link
      href={gamePath(comparison, "/matches", {
        series: id,
        submission: lossQuery.submissionId,
        result: "loss",
        before: lossQuery.before,
      })}
      className="link whitespace-nowrap"
    >
      See all
    </Link>
  );
  return (
    <>
      <LiveNotice about={interruption} />
      <section aria-label="Verdict" className="tile space-y-6 p-5 sm:p-7">
        <div aria-live="polite" className="space-y-1">
          <h2 className="text-3xl font-extrabold tracking-tight">{headline}</h2>
          <p className="text-muted">{explanation}</p>
        </div>
        {result && result.matches > 0 && <WinRate result={result} {...names} />}
        {!isOver && <Progress comparison={comparison} />}
      </section>
      {result && losses.matches.length > 0 && (
        <Section title={`Matches that ${names.newer} lost`} action={allMatches}>
          <LostSeeds matches={losses.matches} loserId={lossQuery.submissionId} />
          {losses.matches.length < result.losses && (
            <p className="text-sm text-muted">
              This list has {losses.matches.length} of the {formatNumber(result.losses)}.
            </p>
          )}
        </Section>
      )}
    </>
  );
}

function Progress({
  comparison: { id, result, maxMatches },
}: {
  comparison: ComparisonView;
}): ReactElement {
  const { isPending, problem, send } = useRequest();
  const played = result?.matches ?? 0;
  return (
    <>
      <div className="flex items-end gap-5">
        <label className="grow text-sm text-muted">
          {formatNumber(played)} of at most {formatNumber(maxMatches)} matches played. It stops as
          soon as it knows.
          <progress value={played} max={maxMatches} className="progress mt-1" />
        </label>
        <button
          type="button"
          disabled={isPending}
          onClick={() => send(() => client.comparisons.stop.mutate({ id }))}
          className="button"
        >
          <Square size={14} fill="currentColor" /> Stop
        </button>
      </div>
      {problem && <Notice tone="bad">{problem.message}</Notice>}
    </>
  );
}
