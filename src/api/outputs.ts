import { z } from "zod";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import type { Leaderboard } from "@/server/ladder/leaderboard";
import { league } from "./inputs";

// What the REST routes give. These schemas make the OpenAPI document, and drop any other field.

const count = z.number().int();
const language = z.enum(LANGUAGE_IDS);
const tally = { wins: count, draws: count, losses: count };

const ratingRecord = z.object({
  rating: z.number().describe("mu − 3 sigma"),
  matches: count,
  ...tally,
  isProvisional: z.boolean(),
});

const likelyRanks = z
  .object({ low: count, high: count })
  .nullable()
  .describe("A 90% range for the rank.");

export const submissionOutput = z.object({
  id: count,
  game: z.string(),
  version: count,
  language,
  status: z.enum(["queued", "building", "playing", "ranked", "resting", "rejected", "replaced"]),
  league,
  createdAt: z.string(),
  place: ratingRecord.extend({ rank: count.nullable(), likelyRanks }).nullable(),
  message: z.string().nullable().describe("Why it is rejected or resting."),
  buildLog: z.string().nullable().describe("Only for its owner and organisers."),
});

const boardRow = z.object({
  player: z.string(),
  ...ratingRecord.shape,
  playerId: count,
  isHouse: z.boolean(),
  submissionId: count,
  version: count,
  language,
  gate: z.object({ verdict: z.enum(["open", "passed", "failed"]), ...tally }).nullable(),
});
const rankedRow = z.object({ rank: count, ...boardRow.shape, likelyRanks });

export const leaderboardOutput = z.object({
  league,
  frozenAt: z.string().nullable(),
  entries: z.array(rankedRow),
  boss: boardRow.nullable(),
  me: rankedRow.extend({ page: count }).nullable(),
  total: count,
  page: count,
  pageCount: count,
}) satisfies z.ZodType<Leaderboard>;
