import { z } from "zod";
import type { ComparisonView } from "@/server/queries/comparisons";
import type { Opponents } from "@/server/queries/opponents";
import type { TestView } from "@/server/queries/tests";
import { league } from "../inputs";
import {
  count,
  instant,
  label,
  language,
  namedEntrant,
  outcome,
  player,
  seed,
  tally,
} from "./common";
import { schemaOf } from "./schema-of";

const opponent = { submissionId: count, player, version: count, league };
const opponentList = z.array(z.object(opponent).meta({ id: "Opponent" }));

export const opponents = schemaOf<Opponents>()(
  z.object({
    bosses: opponentList,
    houseBots: opponentList,
    myVersions: z.array(z.object({ ...opponent, ...label })),
    players: opponentList,
  }),
);

export const testView = schemaOf<TestView>()(
  z
    .object({
      id: count,
      game: z.string(),
      ladder: z.string(),
      league,
      language,
      seed,
      seat: count,
      opponent: namedEntrant.nullable(),
      seats: count,
      others: z.array(count).describe("The submissions in the seats after the opponent's."),
      status: z
        .enum(["queued", "building", "playing", "played", "rejected", "failed"])
        .describe("`rejected` is a build error, and `failed` a failure of the server's."),
      jobsAhead: count.nullable(),
      isPaused: z.boolean(),
      buildLog: z.string().nullable(),
      buildErrors: z.array(z.object({ line: count, message: z.string() })),
      buildWarnings: z.string().nullable(),
      outcome: outcome.nullable(),
      createdAt: instant,
    })
    .meta({ id: "Test" }),
);

const comparisonResult = z.object({
  verdict: z.enum(["better", "worse", "unclear", "open"]),
  matches: count,
  ...tally,
  winRate: z.number().describe("The new version's share of the points."),
  interval: z.tuple([z.number(), z.number()]).describe("A 95% interval for the win rate."),
});

export const comparisonView = schemaOf<ComparisonView>()(
  z
    .object({
      id: count,
      game: z.string(),
      ladder: z.string(),
      league,
      entrants: z.array(namedEntrant).describe("The new version, then the old."),
      isOver: z.boolean(),
      maxMatches: count,
      result: comparisonResult.nullable(),
      lastCountedId: count
        .nullable()
        .describe("The last match that `result` counts. A few more may have been played."),
      createdAt: instant,
    })
    .meta({ id: "Comparison" }),
);
