import { z } from "zod";
import type { ContestResults, FinalLog } from "@/server/queries/results";
import { league } from "../inputs";
import { count, gameResult, player, rankRange, ruling, seed, seriesStatus, tally } from "./common";
import { type AnswerOf, schemaOf } from "./schema-of";

export const createdContest = schemaOf<AnswerOf<"createContest">>()(
  z.object({ ladder: z.string().describe("Its name in URLs.") }),
);

const finalProgress = z.object({
  id: count,
  status: seriesStatus,
  played: count,
  planned: count,
  prizePlaces: count,
});

const finalPlace = z.object({
  strength: z.number().describe("On the logit scale."),
  certainty: z.number().describe("The chance that this is exactly the bot's true place."),
  ...rankRange,
  ...tally,
});

const place = z.object({
  rank: count,
  player,
  members: z.array(player).describe("Who is in it, if it is a team."),
  submissionId: count,
  league,
  rating: z.number().nullable(),
  final: finalPlace.nullable(),
});

export const contestResults = schemaOf<ContestResults>()(
  z.object({
    final: finalProgress.nullable(),
    places: z.array(place),
    disqualified: z.array(player),
  }),
);

const loggedEntrant = z.object({
  player: z.string(),
  submissionId: count,
  isStruckOut: z.boolean().describe("They have no place, but their matches count for the others."),
});

const loggedGame = z.object({
  round: count,
  pairing: count,
  game: count,
  first: count.describe("An index into `entrants`."),
  second: count.nullable(),
  league: league.optional(),
  result: gameResult.describe("For `first`."),
  matchId: count,
  ruling,
  seed,
});

export const finalLog = schemaOf<FinalLog>()(
  z.object({
    contest: z.string(),
    game: z.string(),
    league,
    entrants: z.array(loggedEntrant),
    games: z.array(loggedGame),
  }),
);
