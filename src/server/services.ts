// Everything that the site and the command may ask of the core. Each takes the context first.
export {
  becomeOrganiser,
  changePassword,
  register,
  signIn,
  signInWithLink,
  userOfSession,
} from "./accounts/accounts";
export { listActions } from "./accounts/action-log";
export { issueOrganiserToken } from "./accounts/links";
export { registerForToken, signInForToken } from "./accounts/token-sign-in";
export { createToken, listTokens, revokeToken, userOfToken } from "./accounts/tokens";
export { listLadders, retryFailures, setPaused } from "./commands/operations";
export {
  findPeople,
  issueResetLink,
  setDisabled,
  setOrganiser,
  setRegistration,
} from "./commands/people";
export { resubmit, submit } from "./commands/submit";
export { createContest, moveDeadline } from "./contests/contests";
export { importRoster, previewRoster } from "./contests/enrolment";
export { joinContest } from "./contests/members";
export { startFinal, startMarks } from "./contests/verdicts";
export { setFrozen } from "./ladder/freeze";
export { addLeague, openLeagueNow } from "./ladder/opening";
export { readReplay } from "./matches/replays";
export { metrics } from "./operating/metrics";
export { changesOf } from "./queries/changes";
export { classMarks, classProgress } from "./queries/classroom";
export { exportContest } from "./queries/exports";
export { leaderboard } from "./queries/leaderboard";
export { featuredMatch, listMatches, matchSummary } from "./queries/matches";
export { listOpponents } from "./queries/opponents";
export {
  contestOverview,
  ladderOverview,
  listContests,
  listGames,
  starters,
  statement,
} from "./queries/overview";
export { deleteAccount, exportOwnData } from "./queries/own-data";
export { profile } from "./queries/profile";
export { queueReport } from "./queries/queue";
export { contestResults, finalLog } from "./queries/results";
export { submissionSource } from "./queries/source";
export { breakdown, ratingHistory } from "./queries/statistics";
export { submissionReport } from "./queries/submission-report";
export { listVersions } from "./queries/submissions";
export { listTests, testReplay, testView } from "./queries/tests";
export {
  createTournament,
  listTournaments,
  pairingGames,
  stopTournament,
  tournamentView,
} from "./queries/tournaments";
export { listFailures } from "./scheduler/failures";
export { isRegistrationOpen, lastSiteUrl, recordSiteUrl } from "./settings";
export {
  comparisonView,
  listComparisons,
  startComparison,
  stopComparison,
} from "./workbench/comparisons";
export { startTest } from "./workbench/tests";
