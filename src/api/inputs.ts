import { z } from "zod";
import { LEAGUES } from "@/engine";

export const id = z.number().int().positive();
export const league = z.enum(LEAGUES);

/** A name, password or token. The core holds each to its own, tighter limit, in its own words. */
export const shortText = z.string().max(1000);

export const ladderAddress = z.object({
  game: shortText,
  ladder: shortText.optional().describe("A ladder other than the game's standing one."),
});
