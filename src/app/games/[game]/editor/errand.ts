import { redirect } from "next/navigation";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { ladderOf, orNull, requireUser } from "@/app/lookups";
import { queryNumber } from "@/app/query";
import { gamePath } from "@/components/addresses";
import { ownSeatsIn } from "@/components/viewer/own-seats";
import { at } from "@/engine";
import { withFileCount } from "./file-counts";
import type { OwnVersion } from "./opening";
import { type Plan, setupOfMatch, testLeagues } from "./setup";

/** What the address asks the editor to do as it opens. */
export interface Errand {
  /** From `?again=`, and perhaps `&replacing=`. */
  plan: Plan | null;
  /** From `?version=`. */
  version: OwnVersion | null;
  /** Why some of it can't be done. */
  refusal: string | null;
}

export async function errandOf(
  ladder: LadderOverview,
  query: Record<string, unknown>,
): Promise<Errand> {
  const [again, replacing, id] = [query.again, query.replacing, query.version].map(queryNumber);
  const plan = again ? await planOf(ladder, again, replacing) : null;
  const version = id ? await ownVersion(ladder, id) : null;
  const refusals = [
    again && !plan && `You have no match ${again} to play again.`,
    id && !version && `Submission ${id} is not a bot of yours for this game.`,
  ];
  return { plan, version, refusal: refusals.filter(Boolean).join(" ") || null };
}

async function planOf(
  ladder: LadderOverview,
  again: number,
  replacing?: number,
): Promise<Plan | null> {
  await requireUser(gamePath(ladder, "/editor", { again, replacing }));
  const match = await orNull((await api()).matches.get({ id: again }));
  if (!match) return null;
  const seat = ownSeatsIn(match, (await ladderOf(match.game, match.ladder)).entrantId).find(
    (own) => !replacing || at(match.seats, own).submissionId === replacing,
  );
  if (seat === undefined) return null;
  // An opponent can be met only on its own ladder.
  if (match.ladder !== ladder.ladder) redirect(gamePath(match, "/editor", { again, replacing }));
  // Marking plays a bot in leagues that it has not reached.
  if (!testLeagues(ladder).includes(match.league)) return null;
  const bot = await ownVersion(ladder, at(match.seats, seat).submissionId);
  return bot && { setup: setupOfMatch(match, seat), rematch: { matchId: again, bot } };
}

async function ownVersion(ladder: LadderOverview, id: number): Promise<OwnVersion | null> {
  await requireUser(gamePath(ladder, "/editor", { version: id }));
  const bot = await orNull((await api()).submissions.report({ id }));
  if (bot?.game !== ladder.game) return null;
  const { entrantId } = await ladderOf(bot.game, bot.ladder);
  return bot.player.id === entrantId ? withFileCount(bot) : null;
}
