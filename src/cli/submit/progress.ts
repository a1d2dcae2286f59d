// A submission's report, in words: what has happened for good, and what is happening now.
import { ALL_LEAGUES, LEAGUE_NAMES, type League } from "@/engine";
import type { GateAttempt } from "@/server/queries/gate-attempts";
import type { SubmissionReport } from "@/server/queries/submission-report";
import { progressBar } from "../play/status-line";
import { counted } from "../terminal";

interface Activity {
  title: string;
  /** Changes with every match, so only a terminal shows it. */
  detail?: string;
}

/** In order. A later report gives the same lines again, and then some more. */
export function milestonesOf(report: SubmissionReport): string[] {
  const isBuilt = report.stage === "checking" || report.checks.length > 0;
  const inLeagues = ALL_LEAGUES.flatMap((league) => milestonesIn(league, report));
  return [...(isBuilt ? ["Built."] : []), ...inLeagues];
}

function milestonesIn(league: League, { checks, gates }: SubmissionReport): string[] {
  const checked = checks
    .filter((check) => check.league === league)
    .map(({ fault }, index) =>
      fault
        ? `check match ${index + 1} ended in a fault (${fault.kind}) on turn ${fault.turn}.`
        : "passed the check match.",
    );
  const decided = gates.filter((gate) => gate.league === league && gate.verdict !== "open");
  return [...checked, ...decided.map(describeGate)].map((it) => `${LEAGUE_NAMES[league]}: ${it}`);
}

function scoreOf({ gate, wins, draws, losses }: GateAttempt): string {
  if (gate.kind === "trial") return `${wins} of ${counted(gate.games, "game")} passed`;
  return `${wins} won, ${draws > 0 ? `${draws} drawn, ` : ""}${losses} lost`;
}

function describeGate(attempt: GateAttempt): string {
  const { gate, verdict, waitsUntil } = attempt;
  const [passed, failed] =
    gate.kind === "duel"
      ? [`beat ${gate.boss.name}`, `did not beat ${gate.boss.name}`]
      : ["passed the trial", "did not pass the trial"];
  if (verdict === "failed") return `${failed} (${scoreOf(attempt)}).`;
  const above = LEAGUE_NAMES[gate.leadsTo];
  const sequel = waitsUntil
    ? `It moves up when ${above} opens, at ${waitsUntil}`
    : `Promoted to ${above}`;
  return `${passed} (${scoreOf(attempt)}). ${sequel}.`;
}

export function activityOf(report: SubmissionReport): Activity {
  if (report.isPaused) return { title: "Waiting, as an organiser has paused the ladder" };
  const { title, detail } = stageActivity(report);
  const queue = report.jobsAhead ? `(${counted(report.jobsAhead, "job")} ahead)` : undefined;
  return { title, detail: [detail, queue].filter(Boolean).join(" ") };
}

function stageActivity({ stage, league, gates, ranking }: SubmissionReport): Activity {
  const name = LEAGUE_NAMES[league];
  const attempt = gates.at(-1);
  if (stage === "checking") return { title: `${name}: playing a check match` };
  if (stage === "gate" && attempt) return gateActivity(attempt);
  if (!ranking) return { title: "Building" };
  const detail = ranking.total > 0 ? progressBar(ranking.played, ranking.total) : undefined;
  return { title: `${name}: playing ranking matches`, detail };
}

function gateActivity(attempt: GateAttempt): Activity {
  const { league, gate, wins, losses } = attempt;
  const name = LEAGUE_NAMES[league];
  if (gate.kind === "trial") {
    return { title: `${name}: on trial`, detail: progressBar(wins + losses, gate.games) };
  }
  // A duel has no fixed length. It ends when either side leads by enough.
  const lead = Math.min(gate.lead, Math.abs(wins - losses));
  const side = wins < losses ? "behind" : "ahead";
  const detail = `${progressBar(lead, gate.lead)} ${lead === 0 ? "level" : side}, ${wins} to ${losses}`;
  return { title: `${name}: duel with ${gate.boss.name}`, detail };
}

export function describePlace({ league, place }: SubmissionReport): string {
  const name = LEAGUE_NAMES[league];
  // A freeze hides even a player's own new rating.
  if (!place?.rank) return `It plays in ${name}. Its rank is hidden while the board is frozen.`;
  const { low, high } = place.likelyRanks ?? {};
  const likely = low === high ? "" : ` (likely ${low} to ${high})`;
  const record = `${place.rating.toFixed(1)} after ${counted(place.matches, "match", "matches")}`;
  return `Rank ${place.rank} in ${name}${likely}, with a rating of ${record}.`;
}
