import { accountsRouter } from "./routers/accounts";
import { gamesRouter } from "./routers/games";
import { matchesRouter } from "./routers/matches";
import { siteRouter } from "./routers/site";
import { submissionsRouter } from "./routers/submissions";
import { router } from "./trpc";

export const appRouter = router({
  accounts: accountsRouter,
  games: gamesRouter,
  matches: matchesRouter,
  site: siteRouter,
  submissions: submissionsRouter,
});

export type AppRouter = typeof appRouter;
