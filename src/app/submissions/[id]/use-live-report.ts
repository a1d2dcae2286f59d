import { useEffect, useState, useSyncExternalStore } from "react";
import { client } from "@/api/client";
import type { MatchSummary, SubmissionReport } from "@/api/types";

/** A list that changed with every result would move away under the pointer. */
const MATCHES_REFRESH_MS = 2000;

export interface Progress {
  report: SubmissionReport;
  matches: MatchSummary[];
}

export interface MatchQuery {
  submissionId: number;
  limit: number;
}

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

export function useLiveReport(
  initial: Progress,
  { submissionId, limit }: MatchQuery,
): Progress & { isCutOff: boolean } {
  const [report, setReport] = useState(initial.report);
  const [matches, setMatches] = useState(initial.matches);
  const [isCutOff, setIsCutOff] = useState(false);
  // A browser allows six connections to a server, so tabs in the background must not hold one each.
  const isVisible = useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => true,
  );

  useEffect(() => {
    if (!isVisible) return;
    let areMatchesStale = false;
    const subscription = client.submissions.watch.subscribe(
      { id: submissionId },
      {
        onData(latest) {
          setReport(latest);
          areMatchesStale = true;
        },
        onConnectionStateChange: ({ error }) => setIsCutOff(Boolean(error)),
        onError: () => setIsCutOff(true),
      },
    );
    const timer = setInterval(async () => {
      if (!areMatchesStale) return;
      areMatchesStale = false;
      const page = await client.matches.list.query({ submissionId, limit }).catch(() => null);
      if (page) setMatches(page.matches);
      else areMatchesStale = true;
    }, MATCHES_REFRESH_MS);
    return () => {
      subscription.unsubscribe();
      clearInterval(timer);
    };
  }, [submissionId, limit, isVisible]);

  return { report, matches, isCutOff };
}
