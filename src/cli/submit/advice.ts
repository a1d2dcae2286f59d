import type { FaultRecord } from "@/server/queries/faults";
import type { GateAdvice } from "@/server/queries/gate-attempts";
import type { SubmissionReport } from "@/server/queries/submission-report";
import { counted, indented } from "../terminal";

/** What to do next about a bot that faults often, or that has stopped at a gate. */
export function adviceOn({ id, faults, gates }: SubmissionReport, server: string): string[] {
  const advice = gates.at(-1)?.advice;
  return [
    ...(faults?.isTelling ? onFaults(faults, server, id) : []),
    ...(advice ? onGate(advice, server) : []),
  ];
}

function onFaults(faults: FaultRecord, server: string, id: number): string[] {
  const { count, matches, latest, soundVersion } = faults;
  return [
    `It faulted in ${count} of its last ${counted(matches, "match", "matches")}: ${server}/matches/${latest.matchId}`,
    indented([latest.fault.detail, latest.stderr ?? []].flat().join("\n")),
    ...(soundVersion
      ? [`To go back to version ${soundVersion.version}: ${server}/submissions/${id}`]
      : []),
  ];
}

function onGate({ didFaultsDecide, closestLoss, hint }: GateAdvice, server: string): string[] {
  return [
    ...(didFaultsDecide ? ["Faults stopped it at the gate, so mend those first."] : []),
    ...(closestLoss ? [`Its closest loss: ${server}/matches/${closestLoss.matchId}`] : []),
    ...(hint ? [`Hint:\n${indented(hint.trim())}`] : []),
  ];
}
