import { z } from "zod";
import type { Excerpt, StatementPart } from "@/engine";
import type { Leaderboard } from "@/server/queries/leaderboard";
import type { ContestView, GateView, LadderOverview } from "@/server/queries/overview";
import type { Starter } from "@/server/queries/statement";
import type { RatingPoint } from "@/server/queries/statistics";
import { entryStatus, league } from "../inputs";
import { bulletin } from "./announcements";
import {
  count,
  instant,
  isErased,
  language,
  likelyRanks,
  player,
  ratingRecord,
  tally,
} from "./common";
import { schemaOf } from "./schema-of";

export const gate = schemaOf<GateView>()(
  z
    .discriminatedUnion("kind", [
      z.object({
        kind: z.literal("duel"),
        leadsTo: league,
        boss: player,
        description: z.string(),
        lead: count.describe("The lead in wins that ends the duel."),
        mostMatches: count,
      }),
      z.object({ kind: z.literal("trial"), leadsTo: league, games: count, goal: z.string() }),
    ])
    .meta({ id: "Gate" }),
);

export const gateScore = { verdict: z.enum(["open", "passed", "failed"]), ...tally };

const contest = schemaOf<ContestView>()(
  z.object({
    name: z.string(),
    description: z.string(),
    bulletin,
    startsAt: instant,
    endsAt: instant,
    phase: z.enum(["upcoming", "running", "over"]),
    isArchived: z.boolean(),
    isPrivate: z.boolean().describe("Only its members and organisers see it."),
    teamSize: count.describe("The most players in a team. At 1 there are no teams."),
    needsCode: z.boolean(),
    joinCode: z.string().nullable().describe("Only for organisers."),
    isMember: z.boolean(),
    entryStatus: entryStatus.nullable().describe("Your own, if you are a member."),
    members: count,
  }),
);

const leagueView = z.object({
  league,
  bots: count,
  news: z.string().nullable().describe("What changes on coming up from the league below."),
  opensAt: instant.nullable(),
  gate: gate.nullable(),
  champion: z.object({ ...player.shape, description: z.string() }).nullable(),
});

export const ladderOverview = schemaOf<LadderOverview>()(
  z
    .object({
      game: z.string(),
      ladder: z.string(),
      contest: contest.nullable(),
      isPaused: z.boolean(),
      frozenAt: instant.nullable(),
      name: z.string(),
      tagline: z.string(),
      seats: z
        .array(count)
        .describe("How many bots a match may have. With 1 alone, it is a puzzle."),
      version: count.describe("The version of the game that this ladder plays."),
      cover: z.string().nullable().describe("The address of a pack's picture."),
      isHidden: z.boolean(),
      leagues: z.array(leagueView),
      nextLeague: league.nullable().describe("The league that an organiser could add."),
      allowsBronzeStart: z.boolean(),
      entrantId: count.nullable().describe("As whom you play here: your team, or yourself."),
      mine: z
        .object({ league, activeId: count.nullable(), latestId: count })
        .nullable()
        .describe("Where you stand, once you have submitted."),
    })
    .meta({ id: "Ladder" }),
);

export const statementPart = schemaOf<StatementPart>()(
  z.object({ markdown: z.string(), isNew: z.boolean().describe("This league unlocks it.") }),
);

export const excerpt = schemaOf<Excerpt>()(
  z.object({
    kind: z.enum(["beating", "news"]),
    name: z.string().describe("The rival that a hint is on, or the league that has the news."),
    text: z.string(),
  }),
);

export const starter = schemaOf<Starter>()(
  z.object({ language, fileName: z.string(), source: z.string() }),
);

export const ratingPoint = schemaOf<RatingPoint>()(
  z.object({ matchId: count, playedAt: instant, rating: z.number(), league, version: count }),
);

const boardRow = {
  player: z.string(),
  ...ratingRecord,
  playerId: count,
  isHouse: z.boolean(),
  submissionId: count,
  version: count,
  language,
  isErased,
  gate: z.object(gateScore).nullable().describe("Its score against the boss, or in the trial."),
};
const rankedRow = {
  rank: count,
  ...boardRow,
  likelyRanks,
  isOutOfCompetition: z.boolean().describe("It has no place in its contest's standings."),
};

export const leaderboard = schemaOf<Leaderboard>()(
  z.object({
    league,
    isPuzzle: z
      .boolean()
      .describe("A rating is then a mean score, and a loss a game with a fault."),
    frozenAt: instant.nullable(),
    entries: z.array(z.object(rankedRow)),
    boss: z.object(boardRow).nullable(),
    me: z.object({ ...rankedRow, page: count }).nullable(),
    total: count,
    page: count,
    pageCount: count,
  }),
);
