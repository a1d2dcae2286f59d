import { z } from "zod";
import { MOST_SEATS } from "@/engine";
import { between, byId, id, ladderAddress, league, seat, shortText, upload } from "../inputs";
import { live } from "../live";
import { created } from "../outputs/common";
import { replay } from "../outputs/matches";
import { opponents, testView } from "../outputs/workbench";
import { routesTagged } from "../rest/route";
import { playerProcedure, router } from "../trpc";

const route = routesTagged("Tests");

const newTest = upload.extend({
  opponent: z
    .union([id, z.enum(["boss", "none"])])
    .default("boss")
    .describe("A submission's id, the league's boss, or nobody in a solo game."),
  league: league.optional().describe("Your own league, or a lower one."),
  seed: shortText.optional().describe("A random one, unless given."),
  seat: seat.default(0),
  seats: between(1, MOST_SEATS)
    .optional()
    .describe("How many seats the match has. By default the fewest that will do."),
  others: z
    .array(id)
    .max(MOST_SEATS - 2)
    .optional()
    .describe(
      "Submissions for the seats after the opponent's. House bots take those that are left.",
    ),
});

export const testsRouter = router({
  opponents: playerProcedure
    .meta(route("GET", "/games/{game}/opponents", "The bots that you can test against"))
    .input(ladderAddress.extend({ search: shortText.optional() }))
    .output(opponents)
    .query(({ ctx, input }) => ctx.core.listOpponents(ctx.user, input)),

  start: playerProcedure
    .meta(route("POST", "/games/{game}/tests", "Play a draft in an unrated match"))
    .input(newTest)
    .output(created)
    .mutation(({ ctx, input }) => ctx.core.startTest(ctx.user, input)),

  list: playerProcedure
    .meta(route("GET", "/games/{game}/tests", "Your latest tests"))
    .input(ladderAddress)
    .output(z.array(testView))
    .query(({ ctx, input }) => ctx.core.listTests(ctx.user, input)),

  get: playerProcedure
    .meta(route("GET", "/tests/{id}", "How far a test has come"))
    .input(byId)
    .output(testView)
    .query(({ ctx, input }) => ctx.core.testView(ctx.user, input.id)),

  watch: playerProcedure
    .input(byId)
    .subscription(({ ctx, input, signal }) =>
      live(ctx, `test ${input.id}`, signal, (user) => ctx.core.testView(user, input.id)),
    ),

  replay: playerProcedure
    .meta(route("GET", "/tests/{id}/replay", "A test's replay, with your stderr"))
    .input(byId)
    .output(replay)
    .query(({ ctx, input }) => ctx.core.testReplay(ctx.user, input.id)),
});
