import { and, eq, inArray } from "drizzle-orm";
import type { Source } from "@/runner/source";
import { type Credentials, confirmPassword } from "../accounts/accounts";
import { findPlayer, organiserIds, type User, updateAndSignOut } from "../accounts/players";
import { listTokens } from "../accounts/tokens";
import { withdrawBots } from "../commands/people";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import {
  apiTokens,
  ladders,
  matches,
  members,
  seats,
  stderrLogs,
  submissions,
  tests,
} from "../database/schema";
import { Refusal } from "../refusal";
import { dropUnusedSources, loadSource, storeSource } from "../submissions/sources";
import { textOf } from "./source";

/** A download is made in memory. Sources past this are left out, each with a note that says so. */
const MOST_SOURCE_BYTES = 64 * 2 ** 20;

/** Everything that is stored about a player, but for replays and stderr, which it links to. */
export async function exportOwnData(
  context: Context,
  user: User,
): Promise<Record<string, unknown>> {
  await context.rateLimits.export.spend(String(user.id));
  const { db } = context;
  const { name, createdAt, isOrganiser } = existing(findPlayer(context, user.id));
  const { id, version, league, sourceHash } = submissions;
  const bots = db
    .select({
      id,
      ladder: ladders.slug,
      version,
      league,
      sourceHash,
      createdAt: submissions.createdAt,
    })
    .from(submissions)
    .innerJoin(ladders, eq(ladders.id, submissions.ladderId))
    .where(eq(submissions.playerId, user.id))
    .all();
  const drafts = db
    .select({
      id: tests.id,
      sourceHash: tests.sourceHash,
      outcome: tests.outcome,
      createdAt: tests.createdAt,
    })
    .from(tests)
    .where(eq(tests.playerId, user.id))
    .all();
  const contests = db
    .select({ contest: ladders.name, reference: members.reference })
    .from(members)
    .innerJoin(ladders, eq(ladders.id, members.ladderId))
    .where(eq(members.playerId, user.id))
    .all();
  const played = db
    .select({
      id: seats.matchId,
      submissionId: seats.submissionId,
      result: seats.result,
      fault: seats.fault,
    })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.playerId, user.id), eq(matches.status, "played")))
    .all();
  const newestFirst = [...bots.toReversed(), ...drafts.toReversed()].map((row) => row.sourceHash);
  return {
    account: { name, createdAt, isOrganiser },
    tokens: listTokens(context, user.id),
    contests,
    submissions: bots,
    tests: drafts,
    sources: exportSources(context, newestFirst),
    matches: played.map((match) => ({ ...match, replay: `/api/v1/matches/${match.id}/replay` })),
  };
}

function exportSources(context: Context, hashes: string[]): Record<string, unknown> {
  const exported: Record<string, unknown> = {};
  let bytes = 0;
  for (const hash of new Set(hashes)) {
    if (bytes > MOST_SOURCE_BYTES) {
      exported[hash] =
        "Left out, as an export holds 64 MB of source. Its submission's page has it.";
      continue;
    }
    const { files, ...rest } = existing(loadSource(context, hash));
    for (const { content } of files) bytes += content.length;
    const written = files.map(({ path, content }) => {
      const text = textOf(content);
      return text === null
        ? { path, base64: Buffer.from(content).toString("base64") }
        : { path, text };
    });
    exported[hash] = { ...rest, files: written };
  }
  return exported;
}

/** It exits at once, so that a deleted bot forfeits whatever it had left of a tournament. */
const DELETED_SOURCE: Source = {
  language: "javascript",
  entry: "deleted.js",
  files: [
    { path: "deleted.js", content: Buffer.from("// Its player has deleted their account.\n") },
  ],
};

/** Removes the name, credentials, sources and stderr. Matches stay, as they are others' too. */
export async function deleteAccount(
  context: Context,
  user: User,
  confirmation: Omit<Credentials, "name">,
): Promise<void> {
  await confirmPassword(context, user.id, confirmation);
  const { db } = context;
  inTransaction(db, () => {
    if (user.isOrganiser && organiserIds(context).length === 1) {
      throw new Refusal("conflict", "You are the only organiser. Make someone else one first.");
    }
    withdrawBots(context, user.id, "Its player has deleted their account.");
    // No name has a key that starts with a space, so this one is never in a newcomer's way.
    const nameless = { name: "Deleted player", nameKey: ` ${user.id}`, passwordHash: null };
    updateAndSignOut(context, user.id, { ...nameless, state: "deleted", isOrganiser: false });
    db.delete(apiTokens).where(eq(apiTokens.playerId, user.id)).run();
    db.delete(members).where(eq(members.playerId, user.id)).run();
    eraseCode(context, user.id);
  });
}

function eraseCode(context: Context, playerId: number): void {
  const { db } = context;
  const isTheirs = eq(submissions.playerId, playerId);
  const bots = db.select().from(submissions).where(isTheirs).all();
  const drafts = db.delete(tests).where(eq(tests.playerId, playerId)).returning().all();
  db.update(submissions)
    .set({ sourceHash: storeSource(context, DELETED_SOURCE), buildLog: null })
    .where(isTheirs)
    .run();
  dropUnusedSources(
    context,
    [...bots, ...drafts].map(({ sourceHash }) => sourceHash),
  );
  for (const seat of [0, 1]) {
    const sat = db
      .select({ id: seats.matchId })
      .from(seats)
      .where(and(eq(seats.playerId, playerId), eq(seats.seat, seat)));
    db.delete(stderrLogs)
      .where(and(eq(stderrLogs.seat, seat), inArray(stderrLogs.matchId, sat)))
      .run();
  }
}
