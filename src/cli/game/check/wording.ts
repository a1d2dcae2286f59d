import { endOfStderr, type Fault, LEAGUE_NAMES, type Replay } from "@/engine";
import { describeFaultKind, type Performance } from "../../local/match";
import { counted } from "../../terminal";

/** "in Wood 1, with 2 seats and seed 7", which is enough to play the match again. */
export function whereabouts(
  { league, seed }: Pick<Replay, "league" | "seed">,
  seats: number,
): string {
  return `in ${LEAGUE_NAMES[league]}, with ${counted(seats, "seat")} and seed ${seed}`;
}

/** To follow the bot's name. */
export function describeFault(replay: Replay, fault: Fault, { stderr }: Performance): string {
  const where = whereabouts(replay, replay.result.scores.length);
  const lastWords = fault.kind === "crash" ? endOfStderr(stderr) : "";
  const lines = [`${describeFaultKind(fault)} on turn ${fault.turn} ${where}.`, fault.detail];
  return [...lines, ...(lastWords ? ["The end of its stderr:", lastWords] : [])].join("\n");
}
