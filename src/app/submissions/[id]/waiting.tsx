import { Hourglass } from "lucide-react";
import type { ReactElement } from "react";
import type { SubmissionReport } from "@/api/types";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { describeQueue } from "@/components/wording";
import { LEAGUE_NAMES } from "@/engine";

/** What a bot is waiting for: its turn, a paused ladder, or a league that has not opened. */
export function Waiting({ report }: { report: SubmissionReport }): ReactElement {
  const { status, league, gates, jobsAhead, isPaused } = report;
  const isBusy = status === "queued" || status === "building" || status === "playing";
  const passed = gates.find((gate) => gate.league === league && gate.verdict === "passed");
  return (
    <div className="space-y-4 empty:hidden">
      {isBusy && isPaused && (
        <Notice tone="info">
          <b>This ladder is paused.</b> The bot goes on when an organiser resumes it.
        </Notice>
      )}
      {isBusy && !isPaused && (
        <p className="flex items-center justify-center gap-2 text-muted">
          <Hourglass size={16} /> {describeQueue(jobsAhead)}
        </p>
      )}
      {passed && (isBusy || status === "ranked") && (
        <Notice tone="good">
          <b>It has earned its place in {LEAGUE_NAMES[passed.gate.leadsTo]}</b>, and moves up when
          that league opens
          {passed.waitsUntil && (
            <>
              , on <LocalTime time={passed.waitsUntil} />
            </>
          )}
          . Until then it is ranked in {LEAGUE_NAMES[league]}.
        </Notice>
      )}
    </div>
  );
}
