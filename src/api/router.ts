import { accountsRouter } from "./routers/accounts";
import { announcementsRouter } from "./routers/announcements";
import { comparisonsRouter } from "./routers/comparisons";
import { consoleRouter } from "./routers/console";
import { contestsRouter } from "./routers/contests";
import { copiesRouter } from "./routers/copies";
import { gamesRouter } from "./routers/games";
import { matchesRouter } from "./routers/matches";
import { siteRouter } from "./routers/site";
import { submissionsRouter } from "./routers/submissions";
import { teamsRouter } from "./routers/teams";
import { testsRouter } from "./routers/tests";
import { tournamentsRouter } from "./routers/tournaments";
import { router } from "./trpc";

export const appRouter = router({
  accounts: accountsRouter,
  announcements: announcementsRouter,
  comparisons: comparisonsRouter,
  console: consoleRouter,
  contests: contestsRouter,
  copies: copiesRouter,
  games: gamesRouter,
  matches: matchesRouter,
  site: siteRouter,
  submissions: submissionsRouter,
  teams: teamsRouter,
  tests: testsRouter,
  tournaments: tournamentsRouter,
});

export type AppRouter = typeof appRouter;
