import { Lightbulb, Play } from "lucide-react";
import type { ReactElement } from "react";
import type { GateAdvice, GateAttempt, SubmissionReport } from "@/api/types";
import { Hint } from "@/app/_statement/excerpts";
import { gamePath } from "@/components/addresses";
import { countOf, formatNumber } from "@/components/format";
import { Link } from "@/components/ui/link";
import { TRIAL } from "@/engine";

interface Props {
  report: SubmissionReport;
  attempt: GateAttempt;
  advice: GateAdvice;
}

/** What to do after a lost duel or a failed trial. */
export function NextSteps({ report, attempt, advice }: Props): ReactElement {
  const { gate, losses } = attempt;
  const { lostByFault, didFaultsDecide, closestLoss, hint } = advice;
  const isDuel = gate.kind === "duel";
  return (
    <section aria-label="What to try next" className="tile space-y-4 p-5">
      <h2 className="flex items-center gap-2 text-xl font-extrabold">
        <Lightbulb size={22} className="shrink-0" />
        {isDuel ? `To beat ${gate.boss.name}` : "To pass the trial"}
      </h2>
      {lostByFault > 0 && (
        <p>
          <b>
            {didFaultsDecide && "Faults decided it. "}
            {lostByFault} of its {countOf(losses, "loss", "losses")} came from a fault.
          </b>{" "}
          {didFaultsDecide ? "Mend that first." : "It was behind without those too."}{" "}
          <Link
            href={gamePath(report, "/matches", { submission: report.id, result: "fault" })}
            className="link"
          >
            See its faults
          </Link>
        </p>
      )}
      {hint && <Hint rival={isDuel ? gate.boss.name : TRIAL} english={hint} />}
      {closestLoss && (
        <p className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Link href={`/matches/${closestLoss.matchId}`} className="button button-primary">
            <Play size={15} fill="currentColor" />
            {isDuel ? "Watch the closest loss" : "Watch its best failed game"}
          </Link>
          <span className="text-muted">
            It scored {closestLoss.scores.map(formatNumber).join(" to ")} in{" "}
            {countOf(closestLoss.turns, "turn")}.
          </span>
        </p>
      )}
    </section>
  );
}
