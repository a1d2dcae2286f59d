import { z } from "zod";
import type { Action } from "@/server/queries/console";
import { league } from "../inputs";
import { count, instant, player } from "./common";
import { type AnswerOf, schemaOf } from "./schema-of";

const ladder = {
  ladder: z.string(),
  contest: z.string().nullable().describe("Its name. Null for a game's standing ladder."),
};

export const ladderRows = schemaOf<AnswerOf<"listLadders">>()(
  z.array(
    z.object({
      ...ladder,
      game: z.string(),
      gameName: z.string(),
      isPaused: z.boolean(),
      isArchived: z.boolean(),
    }),
  ),
);

export const catalogue = schemaOf<AnswerOf<"listCatalogue">>()(
  z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      isHidden: z.boolean(),
      version: count.describe("The newest, which a new contest gets."),
      seats: z.array(count),
      leagues: z.array(league),
      addedAt: instant.nullable().describe("Null for a built-in game."),
      failures: count.describe("Matches on its ladders that wait for an organiser."),
      ladders: z.array(z.object({ ...ladder, version: count })),
    }),
  ),
);

export const addedGame = schemaOf<AnswerOf<"uploadGame">>()(
  z.object({
    game: z.string(),
    version: count,
    ladderVersion: count.describe("The version that the game's standing ladder plays."),
  }),
);

export const addedLeague = schemaOf<AnswerOf<"addLeague">>()(z.object({ league }));

const person = z.object({
  id: count,
  name: z.string(),
  isOrganiser: z.boolean(),
  isDisabled: z.boolean(),
  hasPassword: z.boolean(),
  joinedAt: instant,
});

export const people = schemaOf<AnswerOf<"findPeople">>()(
  z.object({ people: z.array(person), hasMore: z.boolean() }),
);

export const resetLink = schemaOf<AnswerOf<"issueResetLink">>()(
  z.object({ path: z.string().describe("Put the site's address before it. It works once.") }),
);

export const action = schemaOf<Action>()(
  z
    .object({
      id: count,
      organiser: player,
      text: z.string().describe("It follows the organiser's name, and the subject's follows it."),
      subject: player.nullable(),
      isCorrection: z.boolean().describe("It may have changed a contest's recorded results."),
      at: instant,
    })
    .meta({ id: "Action" }),
);
