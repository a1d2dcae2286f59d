import { Check, LoaderCircle, X } from "lucide-react";
import type { ReactElement } from "react";
import type { GateView, SubmissionReport } from "@/api/types";
import { classes } from "@/components/ui/classes";

const STAGES = ["queued", "building", "checking", "gate", "ranking", "ranked"] as const;
type StepStage = (typeof STAGES)[number];

const LOOKS = {
  done: { icon: <Check size={18} strokeWidth={3} />, colours: "border-good bg-good text-card" },
  "under way": {
    icon: <LoaderCircle size={18} strokeWidth={3} className="motion-safe:animate-spin" />,
    colours: "border-on-sun bg-sun text-on-sun",
  },
  failed: { icon: <X size={18} strokeWidth={3} />, colours: "border-bad bg-bad text-card" },
  "not passed": { icon: <X size={18} strokeWidth={3} />, colours: "border-control bg-card" },
  "to come": { icon: null, colours: "bg-card" },
};

/** The step that a bot is on, or the one at which it stopped. */
function reachedStage({ stage, checks }: SubmissionReport): StepStage {
  return STAGES.find((step) => step === stage) ?? (checks.length > 0 ? "checking" : "building");
}

function stateOf(report: SubmissionReport, step: StepStage): keyof typeof LOOKS {
  const ahead = STAGES.indexOf(step) - STAGES.indexOf(reachedStage(report));
  if (step === "gate" && ahead < 0 && report.gates.at(-1)?.verdict === "failed")
    return "not passed";
  if (ahead < 0 || report.stage === "ranked") return "done";
  if (ahead > 0) return "to come";
  return report.stage === step ? "under way" : "failed";
}

interface Props {
  report: SubmissionReport;
  /** Undefined in the top league. */
  gateKind: GateView["kind"] | undefined;
}

export function Steps({ report, gateKind }: Props): ReactElement {
  const gate = gateKind === "trial" ? "Trial" : "Duel";
  const labels = {
    queued: "Queue",
    building: "Build",
    checking: "Check",
    gate,
    ranking: "Ranking",
    ranked: "Ranked",
  };
  const steps = STAGES.filter((step) => step !== "gate" || gateKind || report.gates.length > 0);
  const reached = reachedStage(report);
  return (
    <div>
      <ol aria-label="Progress" className="flex">
        {steps.map((step) => {
          const state = stateOf(report, step);
          const { icon, colours } = LOOKS[state];
          return (
            <li
              key={step}
              aria-current={step === reached ? "step" : undefined}
              className="group relative grid flex-1 justify-items-center gap-1.5"
            >
              <div
                className={classes(
                  "rungs absolute top-[11px] right-1/2 w-full group-first:hidden",
                  state === "to come" ? "text-line" : "text-good",
                )}
              />
              <span
                className={classes(
                  "z-10 grid size-9 place-items-center rounded-full border-2",
                  colours,
                )}
              >
                {icon}
              </span>
              <span
                className={classes(
                  "text-xs font-bold sm:text-base",
                  state === "to come" && "text-muted",
                )}
              >
                {labels[step]}
                <span className="sr-only">: {state}</span>
              </span>
            </li>
          );
        })}
      </ol>
      <p role="status" className="sr-only">
        {labels[reached]}: {stateOf(report, reached)}
      </p>
    </div>
  );
}
