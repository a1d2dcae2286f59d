import { z } from "zod";
import { TOURNAMENT_FORMATS } from "@/ranking";
import type { TournamentSummary, TournamentView } from "@/server/queries/tournaments";
import { league } from "../inputs";
import { count, created, entrant, gameResult, instant, ruling, tally } from "./common";
import { type AnswerOf, schemaOf } from "./schema-of";

const summary = {
  id: count,
  game: z.string(),
  ladder: z.string(),
  name: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  bestOf: count,
  league,
  isOver: z.boolean(),
  createdAt: instant,
};

export const tournamentSummary = schemaOf<TournamentSummary>()(z.object(summary));

export const createdTournament = schemaOf<AnswerOf<"createTournament">>()(created);

const pairing = z.object({
  first: count,
  second: count.nullable().describe("Null for a bye."),
  ...tally,
  isDecided: z.boolean(),
  winner: count.nullable(),
});

const standing = z.object({
  entrant: count,
  rank: count,
  points: z.number(),
  ...tally,
  tieBreaks: z.array(z.number()),
});

const state = z.object({
  rounds: z.array(z.array(pairing)),
  roundCount: count,
  standings: z.array(standing),
  isOver: z.boolean(),
});

export const tournamentView = schemaOf<TournamentView>()(
  z.object({
    ...summary,
    tieBreaks: z.array(z.string()),
    entrants: z.array(entrant).describe("By seed. The state names them by their index here."),
    state: state.nullable(),
  }),
);

export const pairingGames = schemaOf<AnswerOf<"pairingGames">>()(
  z.array(z.object({ game: count, result: gameResult, matchId: count, ruling })),
);
