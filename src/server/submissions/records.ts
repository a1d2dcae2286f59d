import { and, desc, eq } from "drizzle-orm";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { lookup, placeholder, prepared, preparedUpdate } from "../database/prepared";
import { entries, type Stage, type Submission, submissions } from "../database/schema";
import { isOwn } from "../entrants";
import { Refusal } from "../refusal";

export const STATUSES = [
  "queued",
  "building",
  "playing",
  "ranked",
  "resting",
  "rejected",
  "replaced",
] as const;
export type Status = (typeof STATUSES)[number];

/** The stages after which a submission never plays again. */
export const RETIRED_STAGES: Stage[] = ["rejected", "replaced"];

/** The stages in which a submission is its player's active bot, and on a board. */
export const ACTIVE_STAGES: Stage[] = ["gate", "ranking", "ranked"];

/** The stages in which a submission is waiting for the workers. */
export const BUSY_STAGES: Stage[] = ["queued", "building", "checking", "gate", "ranking"];

export function statusOf(stage: Stage): Status {
  return stage === "checking" || stage === "gate" || stage === "ranking" ? "playing" : stage;
}

const selectSubmission = lookup(submissions, "id");
const setSubmission = preparedUpdate(submissions, eq(submissions.id, placeholder("id")));

export function findSubmission(store: Store, id: number): Submission | undefined {
  return selectSubmission(store).get({ id });
}

export function submissionById(store: Store, id: number): Submission {
  return existing(findSubmission(store, id));
}

export function ownSubmission(store: Store, owner: { id: number }, id: number): Submission {
  const bot = findSubmission(store, id);
  if (bot && isOwn(store, owner, bot)) return bot;
  throw new Refusal("not-found", `You have no submission ${id}.`);
}

export function requireSource({ isErased, version }: Submission): void {
  if (isErased) throw new Refusal("not-found", `The source of version ${version} has been erased.`);
}

/** For a match's seats, of which a draft's are null. One may be erased while an upload is read. */
export function requireUnerased(store: Store, ids: (number | null)[]): void {
  for (const id of ids) if (id) requireSource(submissionById(store, id));
}

/** One of the player's own bots that still has its source. */
export function keptSubmission(store: Store, owner: { id: number }, id: number): Submission {
  const bot = ownSubmission(store, owner, id);
  requireSource(bot);
  return bot;
}

/** One of the player's own bots that is known to build, so that it can be sent into a match. */
export function builtSubmission(store: Store, owner: { id: number }, id: number): Submission {
  const bot = keptSubmission(store, owner, id);
  if (!bot.isBuilt) throw new Refusal("invalid", `Version ${bot.version} has not been built.`);
  return bot;
}

export function updateSubmission(context: Context, id: number, change: Partial<Submission>): void {
  setSubmission(context, { id }, change);
  context.events.emit("changed", `submission ${id}`);
}

const selectLatest = prepared(({ db }) => {
  const isTheirs = and(
    eq(submissions.playerId, placeholder("playerId")),
    eq(submissions.ladderId, placeholder("ladderId")),
  );
  return db.select().from(submissions).where(isTheirs).orderBy(desc(submissions.version)).prepare();
});

export function latestSubmission(
  store: Store,
  playerId: number,
  ladderId: number,
): Submission | undefined {
  return selectLatest(store).get({ playerId, ladderId });
}

export type Entry = typeof entries.$inferSelect;

const selectEntry = lookup(entries, "playerId", "ladderId");

export function findEntry(store: Store, playerId: number, ladderId: number): Entry | undefined {
  return selectEntry(store).get({ playerId, ladderId });
}

/** Makes this its player's active bot, and its league theirs. */
export function saveEntry({ db }: Store, { id, playerId, ladderId, league }: Submission): void {
  const set = { league, activeId: id };
  db.insert(entries)
    .values({ playerId, ladderId, ...set })
    .onConflictDoUpdate({ target: [entries.playerId, entries.ladderId], set })
    .run();
}
