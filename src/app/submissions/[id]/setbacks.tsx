import type { ReactElement } from "react";
import type { SubmissionReport } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { BuildWarnings } from "@/components/build-warnings";
import { CodeBlock } from "@/components/ui/code-block";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { LEAGUE_NAMES } from "@/engine";
import { CheckFaults } from "./faults";

/** Whatever has stopped or delayed a bot, and what to do about it. */
export function Setbacks({ report }: { report: SubmissionReport }): ReactElement {
  const { stage, message, buildLog, isHeld, isSuspended, league } = report;
  const hasFaulted = report.faults !== null || report.checks.some(({ fault }) => fault);
  return (
    <div className="space-y-4 empty:hidden">
      {isHeld && (
        <Notice tone="info">
          The server failed to run this bot, through no fault of the bot's. It waits for an
          organiser to try again.
        </Notice>
      )}
      {stage === "replaced" && (
        <Notice tone="info">A newer version has taken this one's place.</Notice>
      )}
      {isSuspended && (
        <Notice tone="info">
          <b>This bot is out of play.</b> {message}
        </Notice>
      )}
      {stage === "rejected" && !isSuspended && (
        <Notice tone="bad">
          <h2 className="font-extrabold">This bot was rejected</h2>
          <p>{message}</p>
          <p>Any earlier version on the ladder plays on.</p>
        </Notice>
      )}
      {stage === "resting" && !isSuspended && (
        <Notice tone="bad">
          <h2 className="font-extrabold">This bot is resting</h2>
          <p>{message}</p>
          <p>
            Its player stays in {LEAGUE_NAMES[league]}, where the next working version plays on.
          </p>
          <Link href={gamePath(report, "", { league })} className="link">
            Read the rules of {LEAGUE_NAMES[league]}
          </Link>
        </Notice>
      )}
      {buildLog && (
        <section className="panel space-y-3 p-4">
          <h2 className="eyebrow">Build log</h2>
          <CodeBlock label="Build log" text={buildLog} />
        </section>
      )}
      {(stage === "resting" || !report.faults?.isTelling) && <CheckFaults report={report} />}
      {hasFaulted && <BuildWarnings text={report.buildWarnings} isOpen />}
    </div>
  );
}
