import { z } from "zod";
import { LEAGUES } from "@/engine";
import { LANGUAGE_IDS } from "@/runner/language-ids";

export const id = z.number().int().positive();
export const league = z.enum(LEAGUES);

/** A name, password or token. The core holds each to its own, tighter limit, in its own words. */
export const shortText = z.string().max(1000);

export const ladderAddress = z.object({
  game: shortText,
  ladder: shortText.optional().describe("A ladder other than the game's standing one."),
});

export const byId = z.object({ id });

/** A ladder or a contest, by its name in URLs. */
export const byLadder = z.object({ ladder: shortText });

export const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

export function between(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}

/** Matches are played in pairs, one from each seat. */
export function evenBetween(min: number, max: number): z.ZodNumber {
  return between(min, max).multipleOf(2);
}

// The core checks the sizes, since it can say which limit applies.
export const upload = ladderAddress.extend({
  language: shortText.optional().describe(`One of ${LANGUAGE_IDS.join(", ")}.`),
  source: z.string().optional().describe("The bot's code, up to 1 MB. It needs `language`."),
  file: z
    .object({ name: shortText, base64: z.string(), entry: shortText.optional() })
    .optional()
    .describe("A source file or a zip, in place of `source`."),
});
