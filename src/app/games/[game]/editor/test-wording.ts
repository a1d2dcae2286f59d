import type { TestView } from "@/api/types";
import { formatNumber } from "@/components/format";
import type { TagTone } from "@/components/ui/tag";
import { describeQueue, FAULT_PHRASES, tellResult } from "@/components/wording";
import { at, type Outcome, spellVerdict, withNames } from "@/engine";

interface Telling {
  label: string;
  tone: TagTone;
  sentence: string;
}

export function tellTest(test: TestView): Telling {
  const { status, outcome, jobsAhead, isPaused } = test;
  if (outcome) return tellOutcome(outcome, test.seat);
  if (status === "building")
    return { label: "Building", tone: "sun", sentence: "Building your code…" };
  if (status === "playing")
    return { label: "Playing", tone: "sun", sentence: "Playing the match…" };
  if (status === "rejected")
    return { label: "Not built", tone: "bad", sentence: "The code did not build." };
  if (status === "queued") {
    const sentence = isPaused
      ? "It waits until an organiser resumes this ladder."
      : describeQueue(jobsAhead);
    return { label: "Queued", tone: "sun", sentence };
  }
  const sentence = "The server failed to play it, through no fault of your bot's. Test again.";
  return { label: "Failed", tone: "plain", sentence };
}

function tellScores(scores: number[], seat: number): string {
  const own = formatNumber(at(scores, seat));
  const others = scores.toSpliced(seat, 1).map(formatNumber);
  return others.length > 1 ? `${own}, against ${others.join(", ")}` : [own, ...others].join(" to ");
}

function tellOutcome({ ranks, scores, faults, verdicts, reason }: Outcome, seat: number): Telling {
  const fault = faults[seat];
  const names = scores.map((_, other) => (other === seat ? "Your bot" : `Player ${other + 1}`));
  const sentence = fault
    ? `Your bot ${FAULT_PHRASES[fault.kind]} on turn ${fault.turn}.`
    : `Score ${tellScores(scores, seat)}. ${withNames(reason, names)}`;
  if (ranks.length === 1) {
    return {
      label: spellVerdict(verdicts?.[0] ?? "Played"),
      tone: fault ? "bad" : "plain",
      sentence,
    };
  }
  return { ...tellResult(ranks, seat), sentence };
}
