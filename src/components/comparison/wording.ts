import type { ComparisonView } from "@/api/types";
import { at } from "@/engine";
import { versionTitle } from "../label/wording";
import type { TagTone } from "../ui/tag";

interface Telling {
  headline: string;
  tone: TagTone;
  explanation: string;
}

export function namesOf({ entrants }: ComparisonView): { newer: string; older: string } {
  return { newer: `v${at(entrants, 0).version}`, older: `v${at(entrants, 1).version}` };
}

export function titleOf({ entrants }: ComparisonView): string {
  return entrants.map(versionTitle).join(" against ");
}

export function tellComparison(comparison: ComparisonView): Telling {
  const { result, isOver, maxMatches } = comparison;
  const { newer, older } = namesOf(comparison);
  if (result?.verdict === "better") {
    const explanation = `It beats ${older} too often for luck to explain.`;
    return { headline: `${newer} is better`, tone: "good", explanation };
  }
  if (result?.verdict === "worse") {
    const explanation = `It loses to ${older} too often for luck to explain.`;
    return { headline: `${newer} is worse`, tone: "bad", explanation };
  }
  if (result?.verdict === "unclear") {
    const explanation =
      result.matches < maxMatches
        ? "On every seed they came out level, so they seem to play alike."
        : "If either is stronger, it is by too little to show in this many matches.";
    return { headline: "No clear difference", tone: "plain", explanation };
  }
  if (isOver) {
    const explanation = "It ended before the matches could tell the two apart.";
    return { headline: "Stopped with no verdict", tone: "plain", explanation };
  }
  const explanation =
    "They play whenever the server has nothing more urgent. You can leave this page and come back.";
  return { headline: "Too early to tell", tone: "sun", explanation };
}
