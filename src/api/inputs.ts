import { z } from "zod";
import { ALL_LEAGUES, MOST_SEATS } from "@/engine";
import { MAX_SOURCE_BYTES, MAX_UPLOAD_BYTES, megabytes } from "@/runner/reading/limits";
import { LABEL_LIMITS } from "./label-limits";

export const id = z.number().int().positive();
export const league = z.enum(ALL_LEAGUES);

const LONGEST_TEXT = 1000;

/** Text that is looked up or checked, such as an id, a token or what is typed to sign in. */
export const shortText = z.string().max(LONGEST_TEXT);

/** A name or password to be stored. The core refuses a long one, and names its tighter limit. */
export const newText = longText(LONGEST_TEXT);

export const ladderAddress = z.object({
  game: shortText.describe("A game's id, as `GET /games` lists them."),
  ladder: shortText.optional().describe("A ladder other than the game's standing one."),
});

export const byId = z.object({ id });

/** A ladder or a contest, by its name in URLs. */
export const byLadder = z.object({ ladder: shortText });

export const entryStatus = z.enum(["competing", "out-of-competition", "withdrawn", "disqualified"]);

export const time = z.iso
  .datetime({ offset: true })
  .max(40)
  .transform((text) => new Date(text));

export function between(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max);
}

export const seat = between(0, MOST_SEATS - 1);

/** Matches are played in pairs, one from each seat. */
export function evenBetween(min: number, max: number): z.ZodNumber {
  return between(min, max).multipleOf(2);
}

/** Text whose limit is stated here and enforced by the core, which words a refusal better. */
export function longText(maxLength: number): z.ZodString {
  return z.string().meta({ maxLength });
}

/** A file of at most so many bytes, as base64. */
export function base64Of(bytes: number): z.ZodString {
  return longText(4 * Math.ceil(bytes / 3));
}

export const labelChange = {
  name: longText(LABEL_LIMITS.name)
    .nullish()
    .describe("Your own name for this version, on one line. Blank or null means none."),
  note: longText(LABEL_LIMITS.note)
    .nullish()
    .describe("Your own note on this version. Blank or null means none."),
};

export const upload = ladderAddress.extend({
  language: shortText.optional().describe("An id from `GET /capabilities`, such as `python`."),
  source: longText(MAX_SOURCE_BYTES)
    .optional()
    .describe(`The bot's code, up to ${megabytes(MAX_SOURCE_BYTES)}. It needs \`language\`.`),
  file: z
    .object({ name: shortText, base64: base64Of(MAX_UPLOAD_BYTES), entry: shortText.optional() })
    .optional()
    .describe("A source file, a zip or a tar (gzipped or not), in place of `source`."),
});
