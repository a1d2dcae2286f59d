import { and, eq } from "drizzle-orm";
import { higherLeague, isAbove, LEAGUE_NAMES, type League } from "@/engine";
import type { Source } from "@/runner/source";
import type { User } from "../accounts/players";
import { addMember, phaseOf, requireAdmission } from "../contests/members";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { type Ladder, submissions } from "../database/schema";
import { findLadder, findLeague, type LadderAddress, ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { ownSubmission, RETIRED_STAGES } from "../submissions/records";
import { loadSource, storeSource } from "../submissions/sources";
import { readUpload, requireSafeToRun, requireToolchain, type Upload } from "../submissions/upload";

interface NewSubmission extends LadderAddress, Upload {
  /** `bronze`, to skip the wood leagues for good. */
  league?: League;
}

/** Stores a bot and queues its build. The player's active bot plays on until this one is checked. */
export async function submit(
  context: Context,
  author: User,
  request: NewSubmission,
): Promise<{ id: number }> {
  return accept(context, author, () => readUpload(request), {
    ladder: findLadder(context, request),
    wanted: request.league,
  });
}

/** Submits one of the player's own bots again, as their newest version. */
export async function resubmit(
  context: Context,
  author: User,
  id: number,
): Promise<{ id: number }> {
  const { ladderId, sourceHash } = ownSubmission(context, author, id);
  const read = async (): Promise<Source> => existing(loadSource(context, sourceHash));
  return accept(context, author, read, { ladder: ladderById(context, ladderId) });
}

async function accept(
  context: Context,
  author: User,
  read: () => Promise<Source>,
  { ladder, wanted }: { ladder: Ladder; wanted?: League },
): Promise<{ id: number }> {
  requireOpen(ladder);
  requireAdmission(context, author, ladder);
  requireSafeToRun(context, author);
  await context.rateLimits.submission.spend(String(author.id));
  const source = await read();
  requireToolchain(context, source.language);
  const id = inTransaction(context.db, () => {
    addMember(context, ladder, author.id);
    return insertSubmission(context, { ladder, playerId: author.id, source, wanted });
  });
  context.events.emit("work");
  return { id };
}

function requireOpen(ladder: Ladder): void {
  const phase = phaseOf(ladder);
  if (phase === "upcoming") {
    throw new Refusal("forbidden", `This contest opens at ${ladder.startsAt?.toISOString()}.`);
  }
  if (phase === "over") {
    throw new Refusal("forbidden", `This contest closed at ${ladder.endsAt?.toISOString()}.`);
  }
}

export function insertSubmission(
  context: Context,
  bot: { ladder: Ladder; playerId: number; source: Source; wanted?: League },
): number {
  const { ladder, playerId, source, wanted } = bot;
  const earlier = context.db
    .select({ league: submissions.league, stage: submissions.stage })
    .from(submissions)
    .where(and(eq(submissions.playerId, playerId), eq(submissions.ladderId, ladder.id)))
    .all();
  // Bots that are still waiting count too, so that a quick second upload keeps a start in Bronze.
  const reached = earlier
    .filter(({ stage }) => !RETIRED_STAGES.includes(stage))
    .reduce<League>((highest, { league }) => higherLeague(highest, league), "wood-2");
  const row = {
    ladderId: ladder.id,
    playerId,
    version: earlier.length + 1,
    sourceHash: storeSource(context, source),
    league: startingLeague(context, ladder, reached, wanted),
    stage: "queued" as const,
  };
  return context.db.insert(submissions).values(row).returning().get().id;
}

function startingLeague(
  context: Context,
  ladder: Ladder,
  reached: League,
  wanted: League | undefined,
): League {
  if (!wanted || !isAbove(wanted, reached)) return reached;
  if (wanted !== "bronze") {
    throw new Refusal(
      "invalid",
      `You can't start in ${LEAGUE_NAMES[wanted]}. Only "bronze" can be chosen; the rest are earned.`,
    );
  }
  if (!ladder.allowsBronzeStart) {
    throw new Refusal("forbidden", "On this ladder, everyone starts in Wood 2.");
  }
  if (!findLeague(context, ladder.id, wanted)?.isOpen) {
    throw new Refusal("forbidden", "Bronze has not opened yet.");
  }
  return wanted;
}
