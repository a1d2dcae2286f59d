import * as accounts from "./accounts/accounts";
import { issueOrganiserToken } from "./accounts/links";
import { profile } from "./accounts/profile";
import * as tokens from "./accounts/tokens";
import type { Context } from "./context";
import { leaderboard } from "./ladder/leaderboard";
import { ladderOverview, listGames, starters, statement } from "./ladder/overview";
import * as matchListing from "./matches/listing";
import { readReplay } from "./matches/replays";
import { listFailures, retryFailures } from "./scheduler/failures";
import { recordSiteUrl } from "./site-url";
import { submissionReport, submissionSource } from "./submissions/report";
import { submit } from "./submissions/submit";
import { changesOf } from "./submissions/watch";

/** Everything that the site and the command may ask of the core. */
const SERVICES = {
  ...accounts,
  ...tokens,
  ...matchListing,
  changesOf,
  issueOrganiserToken,
  ladderOverview,
  leaderboard,
  listFailures,
  listGames,
  profile,
  readReplay,
  recordSiteUrl,
  retryFailures,
  starters,
  statement,
  submissionReport,
  submissionSource,
  submit,
} satisfies Record<string, (context: Context, ...rest: never[]) => unknown>;

type WithoutContext<Service> = Service extends (context: never, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

export type Services = { [Name in keyof typeof SERVICES]: WithoutContext<(typeof SERVICES)[Name]> };

export function bindServices(context: Context): Services {
  const bound = Object.entries(SERVICES).map(([name, service]) => [
    name,
    Function.prototype.bind.call(service, undefined, context),
  ]);
  return Object.fromEntries(bound) as Services;
}
