import { z } from "zod";
import type { Replay } from "@/engine";
import { replaySchema } from "@/engine/replay-schema";
import type { MatchPage, MatchSummary } from "@/server/queries/matches";
import { league } from "../inputs";
import { count, instant, outcome, player, seed } from "./common";
import { schemaOf } from "./schema-of";

const LADDER_KINDS = ["check", "duel", "trial", "ranking"] as const;
const SERIES_KINDS = ["comparison", "tournament", "final", "marks"] as const;

export const matchKind = z.enum([...LADDER_KINDS, ...SERIES_KINDS]);

export const matchSummary = schemaOf<MatchSummary>()(
  z
    .object({
      id: count,
      game: z.string(),
      gameName: z.string(),
      ladder: z.string(),
      league,
      kind: matchKind,
      isRated: z.boolean(),
      seed,
      turns: count,
      playedAt: instant,
      isStderrKept: z.boolean().describe("False once it is older than stderr is kept for."),
      outcome,
      seats: z.array(
        z.object({
          player,
          submissionId: count,
          version: count,
          isFiller: z.boolean().describe("It only makes up the numbers, and is not rated."),
        }),
      ),
    })
    .meta({ id: "Match" }),
);

export const matchPage = schemaOf<MatchPage>()(
  z.object({
    matches: z.array(matchSummary),
    next: count.nullable().describe("Pass it as `before` for the next page."),
  }),
);

export const replay = schemaOf<Replay>()(replaySchema.meta({ id: "Replay" }));
