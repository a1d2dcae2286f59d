// Everything that the site and the command may ask of the core. Each takes the context first.
export {
  becomeOrganiser,
  changePassword,
  register,
  signIn,
  signInWithLink,
  userOfSession,
} from "./accounts/accounts";
export { issueOrganiserToken } from "./accounts/links";
export { deleteAccount, exportOwnData } from "./accounts/own-data";
export { profile } from "./accounts/profile";
export { registerForToken, signInForToken } from "./accounts/token-sign-in";
export { createToken, listTokens, revokeToken, userOfToken } from "./accounts/tokens";
export { classMarks, classProgress } from "./contests/classroom";
export { createContest, moveDeadline } from "./contests/contests";
export { importRoster, previewRoster } from "./contests/enrolment";
export { exportContest } from "./contests/exports";
export { setFrozen } from "./contests/freeze";
export { joinContest } from "./contests/membership";
export { contestResults, finalLog } from "./contests/results";
export { startFinal, startMarks } from "./contests/verdicts";
export { leaderboard } from "./ladder/leaderboard";
export { addLeague, openLeagueNow } from "./ladder/opening";
export {
  contestOverview,
  ladderOverview,
  listContests,
  listGames,
  starters,
  statement,
} from "./ladder/overview";
export { featuredMatch, listMatches, matchSummary } from "./matches/listing";
export { readReplay } from "./matches/replays";
export { metrics } from "./operating/metrics";
export { listActions } from "./organising/actions";
export { listLadders, retryFailures, setPaused } from "./organising/operations";
export {
  findPeople,
  issueResetLink,
  setDisabled,
  setOrganiser,
  setRegistration,
} from "./organising/people";
export { listFailures } from "./scheduler/failures";
export { queueReport } from "./scheduler/queue-report";
export {
  comparisonView,
  listComparisons,
  startComparison,
  stopComparison,
} from "./series/comparisons";
export {
  createTournament,
  listTournaments,
  pairingGames,
  stopTournament,
  tournamentView,
} from "./series/tournaments";
export { isRegistrationOpen, lastSiteUrl, recordSiteUrl } from "./settings";
export { submissionReport } from "./submissions/report";
export { submissionSource } from "./submissions/source-view";
export { resubmit, submit } from "./submissions/submit";
export { listVersions } from "./submissions/summaries";
export { changesOf } from "./watch";
export { listOpponents } from "./workbench/opponents";
export { breakdown, ratingHistory } from "./workbench/statistics";
export { listTests, testReplay, testView } from "./workbench/test-views";
export { startTest } from "./workbench/tests";
