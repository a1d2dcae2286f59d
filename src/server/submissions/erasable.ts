// Which of a player's sources may be erased: those that nothing will run again, and no teacher needs.
import { and, desc, eq, inArray, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Store } from "../context";
import {
  entries,
  holdings,
  ladders,
  matches,
  placings,
  seats,
  series,
  submissions,
  tests,
  UNFINISHED_TEST_STATUSES,
} from "../database/schema";
import { RETIRED_STAGES } from "./records";

export interface KeptVersion {
  id: number;
  ladderId: number;
  version: number;
  name: string | null;
}

/** A source that one or more of a player's versions have. */
export interface KeptSource {
  hash: string;
  bytes: number;
  /** The newest first. */
  versions: KeptVersion[];
  /** Why it can't be erased, as a sentence. Null if it can. */
  obstacle: string | null;
}

const IS_TEST_UNFINISHED = inArray(tests.status, UNFINISHED_TEST_STATUSES);

function isEntrantOf(playerId: number, isWanted: SQL | undefined): SQL {
  return sql`${submissions.id} in (
    select value from ${series}, json_each(${series.entrants}) where ${isWanted}
      and ${series.ladderId} in (select ladder_id from submissions where player_id = ${playerId})
  )`;
}

/** What may be true of a version that must keep its source, and the words for that. */
function needs({ db }: Store, playerId: number): [condition: SQL | undefined, words: string][] {
  const { id, stage, frozenStage, isSuspended, ladderId } = submissions;
  const active = db.select({ id: entries.activeId }).from(entries);
  const placed = db.select({ id: placings.submissionId }).from(placings);
  const seated = db
    .select({ id: seats.submissionId })
    .from(matches)
    .crossJoin(seats)
    .where(
      and(
        isNull(matches.seriesId),
        inArray(matches.status, ["queued", "failed"]),
        eq(seats.matchId, matches.id),
        eq(seats.playerId, playerId),
      ),
    );
  const isInTest = sql`${id} in (
    select ${tests.opponentId} from ${tests} where ${IS_TEST_UNFINISHED}
    union all select value from ${tests}, json_each(${tests.others}) where ${IS_TEST_UNFINISHED}
  )`;
  const frozen = sql`(select id from ${ladders} where ${ladders.frozenAt} is not null)`;
  const isPlaced = and(eq(placings.ladderId, ladderId), eq(placings.playerId, playerId));
  return [
    [inArray(id, active.where(eq(entries.playerId, playerId))), "is your active bot"],
    [sql`${stage} not in ${RETIRED_STAGES}`, "is still being built or checked"],
    [eq(isSuspended, true), "carries on if your entry is put back"],
    // Others can test against it, and its erasure would tell them that it has been replaced.
    [
      sql`${ladderId} in ${frozen} and ${frozenStage} not in ${RETIRED_STAGES}`,
      "is on the frozen board, until the freeze ends",
    ],
    [
      or(
        inArray(id, placed.where(isPlaced)),
        isEntrantOf(playerId, inArray(series.kind, ["final", "marks"])),
      ),
      "counts in the contest's results",
    ],
    [
      isEntrantOf(playerId, eq(series.status, "running")),
      "is in a comparison or a tournament that has not ended",
    ],
    [or(inArray(id, seated), isInTest), "is in a match that has not been played yet"],
  ];
}

/** The sources of a player's versions, or only some of them. The one submitted last comes first. */
export function keptSources(store: Store, playerId: number, hashes?: string[]): KeptSource[] {
  const { db } = store;
  const cases = needs(store, playerId).map(([need, words]) => sql`when ${need} then ${words}`);
  const { id, ladderId, version, name, sourceHash } = submissions;
  const rows = db
    .select({
      bot: { id, ladderId, version, name },
      hash: sourceHash,
      bytes: holdings.bytes,
      slug: ladders.slug,
      need: sql<string | null>`case ${sql.join(cases, sql` `)} end`,
    })
    .from(submissions)
    .innerJoin(holdings, and(eq(holdings.playerId, playerId), eq(holdings.sourceHash, sourceHash)))
    .innerJoin(ladders, eq(ladders.id, ladderId))
    .where(and(eq(submissions.playerId, playerId), hashes && inArray(sourceHash, hashes)))
    .orderBy(desc(id))
    .all();
  const tested = db
    .select({ hash: tests.sourceHash })
    .from(tests)
    .where(and(eq(tests.playerId, playerId), IS_TEST_UNFINISHED))
    .all();

  const sources = new Map<string, KeptSource>();
  for (const { bot, hash, bytes, slug, need } of rows) {
    const source = sources.get(hash) ?? { hash, bytes, versions: [], obstacle: null };
    sources.set(hash, source);
    source.versions.push(bot);
    if (need) source.obstacle ??= `Version ${bot.version} on ${slug} has this source, and ${need}.`;
  }
  for (const { hash } of tested) {
    const source = sources.get(hash);
    if (source) source.obstacle ??= "A test of yours that has not ended has this source.";
  }
  return [...sources.values()];
}
