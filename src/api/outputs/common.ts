import { z } from "zod";
import { FAULT_KINDS, type Fault, type Outcome } from "@/engine";
import type { NamedEntrant } from "@/server/queries/visibility";
import type { Entrant } from "@/server/series/series";
import { schemaOf } from "./schema-of";

export const count = z.number().int();
export const instant = z.string().meta({ format: "date-time" });
export const language = z.string().describe("An id from `GET /capabilities`.");
export const gameResult = z.enum(["win", "draw", "loss"]);
export const ruling = z
  .enum(["forfeit", "void"])
  .optional()
  .describe("Set for a match that was settled without play, and has no replay.");
export const seriesStatus = z.enum(["waiting", "running", "over"]);
export const seed = z.string().describe("A signed 64-bit integer.");

export const tally = { wins: count, draws: count, losses: count };

export const created = z.object({ id: count });
export const nothing = z.void();

export const player = z
  .object({ id: count, name: z.string(), isHouse: z.boolean() })
  .meta({ id: "Player" });

const privateText = z.string().nullable().describe("Only for the version's owner and organisers.");

export const label = { name: privateText, note: privateText };

const entrantFields = { player, submissionId: count, version: count };

export const entrant = schemaOf<Entrant>()(z.object(entrantFields).meta({ id: "Entrant" }));

export const namedEntrant = schemaOf<NamedEntrant>()(
  z.object({ ...entrantFields, name: label.name }).meta({ id: "NamedEntrant" }),
);

export const ratingRecord = {
  rating: z.number().describe("mu − 3 sigma, or in a puzzle the mean score"),
  matches: count,
  ...tally,
  isProvisional: z.boolean().describe("True until the bot has played its ranking matches."),
};

export const rankRange = { low: count, high: count };

export const likelyRanks = z.object(rankRange).nullable().describe("A 90% range for the rank.");

export const fault = schemaOf<Fault>()(
  z.object({ kind: z.enum(FAULT_KINDS), turn: count, detail: z.string() }).meta({ id: "Fault" }),
);

export const outcome = schemaOf<Outcome>()(
  z
    .object({
      scores: z.array(z.number()),
      ranks: z.array(count).describe("By seat. 1 is best, and equal ranks are a draw."),
      faults: z.array(fault.nullable()),
      reason: z.string(),
      causes: z.array(z.string().nullable()).optional(),
      verdicts: z.array(z.string()).optional(),
    })
    .meta({ id: "Outcome" }),
);

export const isErased = z
  .boolean()
  .describe("Its player has erased its source, or deleted their account.");
