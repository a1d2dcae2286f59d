import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { client } from "@/api/client";
import type { FaultRecord, SubmissionReport } from "@/api/types";
import { IfOpen } from "@/components/contest/submission-window";
import { countOf } from "@/components/format";
import { CodeBlock } from "@/components/ui/code-block";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { useRequest } from "@/components/use-request";
import { FAULT_PHRASES } from "@/components/wording";

/** For a bot that got through its check, and then faulted too often for its rank to mean much. */
export function FrequentFaults({ faults }: { faults: FaultRecord }): ReactElement {
  const { count, matches, isOneKind, latest, soundVersion } = faults;
  return (
    <Notice tone="bad">
      <h2 className="text-xl font-extrabold">
        This bot {isOneKind ? FAULT_PHRASES[latest.fault.kind] : "faulted"} in {count} of its last{" "}
        {countOf(matches, "match", "matches")}
      </h2>
      <FaultExample {...latest} isExplained />
      {soundVersion && (
        <IfOpen>
          <GoBack {...soundVersion} />
        </IfOpen>
      )}
    </Notice>
  );
}

function GoBack({ id, version }: { id: number; version: number }): ReactElement {
  const { isPending, problem, create } = useRequest();
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-4 gap-y-2 pt-1">
        <button
          type="button"
          disabled={isPending}
          onClick={() => create("/submissions", () => client.submissions.resubmit.mutate({ id }))}
          className="button button-primary"
        >
          <Undo2 size={16} /> Go back to version {version}
        </button>
        It is submitted again in this one's place. This one stays among your versions.
      </p>
      {problem && <p className="font-bold">{problem.message}</p>}
    </>
  );
}

/** The last check of each cause, since three checks that go wrong mostly do so in the same way. */
export function CheckFaults({ report }: { report: SubmissionReport }): ReactElement | null {
  const faults = report.checks.flatMap(({ fault, ...check }) => (fault ? { ...check, fault } : []));
  const byCause = new Map(faults.map((check) => [check.fault.detail + check.stderr, check]));
  if (faults.length === 0) return null;
  return (
    <section className="panel space-y-3 p-4">
      <h2 className="eyebrow">
        Faults in {countOf(faults.length, "check match", "check matches")}
      </h2>
      {[...byCause.values()].map((check) => (
        <FaultExample
          key={check.matchId}
          {...check}
          isExplained={!report.message?.includes(check.fault.detail)}
        />
      ))}
    </section>
  );
}

function FaultExample({
  matchId,
  fault: { kind, turn, detail },
  stderr,
  isExplained,
}: FaultRecord["latest"] & { isExplained: boolean }): ReactElement {
  return (
    <div className="space-y-2">
      <div className="flex items-start justify-between gap-x-6 gap-y-2 max-sm:flex-col">
        <p className="wrap-anywhere">
          <b>
            It {FAULT_PHRASES[kind]} on turn {turn}.
          </b>{" "}
          {isExplained && detail}
        </p>
        <Link href={`/matches/${matchId}?turn=${turn}`} className="button button-small shrink-0">
          See it happen
        </Link>
      </div>
      {stderr && <CodeBlock label="The end of its stderr" text={stderr} />}
    </div>
  );
}
