import { and, eq, or } from "drizzle-orm";
import { listIdentities } from "../accounts/identities";
import { playerById, type User } from "../accounts/players";
import { listSessions } from "../accounts/sessions";
import { listTokens } from "../accounts/tokens";
import type { Context } from "../context";
import {
  contests,
  matches,
  members,
  players,
  type Submission,
  seats,
  submissions,
  tests,
} from "../database/schema";
import { IS_COUNTED } from "../matches/records";
import { listFiles } from "../submissions/source-files";
import { findSource } from "../submissions/sources";
import { fileReader, textOf } from "./source";
import { asSeenBy, IS_MATCH_VISIBLE, seeLabel, viewerOf } from "./visibility";

/** A download is made in memory. Sources past this are left out, each with a note that says so. */
const MOST_SOURCE_BYTES = 64 * 2 ** 20;

/** Everything that is stored about a player, but for replays and stderr, which it links to. */
export async function exportOwnData(
  context: Context,
  user: User,
): Promise<Record<string, unknown>> {
  await context.rateLimits.export.spend(String(user.id));
  const { db } = context;
  const { name, createdAt, isOrganiser } = playerById(context, user.id);
  const bots = botsSentBy(context, user);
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
  const memberships = db
    .select({
      contest: contests.name,
      reference: members.reference,
      email: members.email,
      team: players.name,
    })
    .from(members)
    .leftJoin(players, eq(players.id, members.teamId))
    .innerJoin(contests, eq(contests.ladderId, members.ladderId))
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
    .where(
      and(eq(seats.playerId, user.id), IS_COUNTED, eq(matches.status, "played"), IS_MATCH_VISIBLE),
    )
    .all(viewerOf(user));
  const newestFirst = [...bots.toReversed(), ...drafts.toReversed()].map((row) => row.sourceHash);
  return {
    account: { name, createdAt, isOrganiser },
    identities: listIdentities(context, user.id),
    tokens: listTokens(context, user.id),
    sessions: listSessions(context, user.id),
    contests: memberships,
    submissions: bots,
    tests: drafts,
    sources: await exportSources(context, newestFirst),
    matches: played.map((match) => ({ ...match, replay: `/api/v1/matches/${match.id}/replay` })),
  };
}

type SentBot = Pick<
  Submission,
  "id" | "version" | "name" | "note" | "league" | "sourceHash" | "createdAt"
> & { ladder: string };

/** Their own, and those that they sent for a team. */
function botsSentBy(context: Context, user: User): SentBot[] {
  return context.db
    .select()
    .from(submissions)
    .where(or(eq(submissions.playerId, user.id), eq(submissions.senderId, user.id)))
    .all()
    .flatMap((bot) => asSeenBy(context, user, bot) ?? [])
    .map(({ bot, ladder }) => {
      const { id, version, league, sourceHash, createdAt } = bot;
      return {
        id,
        ladder: ladder.slug,
        version,
        ...seeLabel(context, user, bot),
        league,
        sourceHash,
        createdAt,
      };
    });
}

async function exportSources(context: Context, hashes: string[]): Promise<Record<string, unknown>> {
  const exported: Record<string, unknown> = {};
  const read = fileReader(context);
  let bytes = 0;
  for (const hash of new Set(hashes)) {
    if (bytes > MOST_SOURCE_BYTES) {
      exported[hash] =
        "Left out, as an export holds 64 MB of source. Its submission's page has it.";
      continue;
    }
    // A test's draft can be dropped while the others are read.
    const source = findSource(context, hash);
    if (!source) continue;
    const files = [];
    for (const { path } of listFiles(context, hash)) {
      const content = await read(hash, path);
      const text = textOf(content);
      files.push(text === null ? { path, base64: content.toString("base64") } : { path, text });
      bytes += content.length;
    }
    exported[hash] = { language: source.language, entry: source.entry, files };
  }
  return exported;
}
