// Everything that the site and the command may ask of the core. Each takes the context first.
export {
  becomeOrganiser,
  changePassword,
  isLinkClosed,
  register,
  signIn,
  signInWithLink,
} from "./accounts/accounts";
export { confirmLinking, linkedIdentity, linkIdentity, unlinkIdentity } from "./accounts/linking";
export { issueOrganiserToken } from "./accounts/links";
export { callProvider, countProviderCall } from "./accounts/provider-calls";
export { signInWithClaims } from "./accounts/provider-sign-in";
export { endSession, listSessions, startSession, userOfSession } from "./accounts/sessions";
export { registerForToken, signInForToken } from "./accounts/token-sign-in";
export { createToken, listTokens, revokeToken, userOfToken } from "./accounts/tokens";
export { deleteAccount } from "./commands/delete-account";
export { eraseOldSources, eraseSource } from "./commands/erase-sources";
export { forfeitMatch, rejectBuild, retryFailures, voidMatch } from "./commands/failures";
export { moveLadder, setGameHidden, uploadGame } from "./commands/games";
export { addLeague, openLeagueNow } from "./commands/leagues";
export { setPaused, setQuota, setRegistration, setSitePrivate } from "./commands/operations";
export { issueResetLink, setDisabled, setOrganiser } from "./commands/people";
export { relabel } from "./commands/relabel";
export { resubmit, submit } from "./commands/submit";
export {
  acceptInvitation,
  declineInvitation,
  invite,
  leaveOwnTeam,
  moveToTeam,
  renameTeam,
  withdrawInvitation,
} from "./commands/teams";
export { createTournament, stopTournament } from "./commands/tournaments";
export { startTest, stopComparison } from "./commands/workbench";
export { postAnnouncement, removeAnnouncement } from "./contests/announcements";
export { endNow, moveDeadline } from "./contests/deadline";
export { importRoster, reissueLinks } from "./contests/enrolment";
export { setEntryStatus } from "./contests/entry-status";
export { startFinal } from "./contests/final";
export { markLate, startMarks } from "./contests/marking";
export { joinContest } from "./contests/members";
export { previewRoster } from "./contests/roster-preview";
export { createContest, editContest, setArchived, setFrozen } from "./contests/setup";
export { packAsset } from "./games/games";
export { offeredLanguages } from "./offered-languages";
export { diskUse } from "./operating/disk";
export { metrics } from "./operating/metrics";
export { listAnnouncements } from "./queries/announcements";
export { gameTitles, listCatalogue } from "./queries/catalogue";
export { changesOf } from "./queries/changes";
export { classMarks, classProgress, listEntries } from "./queries/classroom";
export { climb } from "./queries/climb";
export { comparisonView, listComparisons } from "./queries/comparisons";
export {
  findPeople,
  listActions,
  listCorrections,
  listFailures,
  listLadders,
} from "./queries/console";
export { copyCheck, sideBySide, startCopyCheck } from "./queries/copy-check";
export { exportContest } from "./queries/exports";
export { leaderboard, leaderboards } from "./queries/leaderboard";
export { previewLink } from "./queries/link";
export { featuredMatch, listMatches, matchSummary, readReplay } from "./queries/matches";
export { listOpponents } from "./queries/opponents";
export { contestOverview, ladderOverview, listContests, listGames } from "./queries/overview";
export { exportOwnData } from "./queries/own-data";
export { profile } from "./queries/profile";
export { queueReport } from "./queries/queue";
export { contestResults, finalLog } from "./queries/results";
export { submissionSource } from "./queries/source";
export { sourceArchive } from "./queries/source-archive";
export { starters, statement, statementExcerpts, statementLocales } from "./queries/statement";
export { breakdown, ratingHistory } from "./queries/statistics";
export { ownStorage } from "./queries/storage";
export { submissionReport } from "./queries/submission-report";
export { listVersions } from "./queries/submissions";
export { ownTeam } from "./queries/teams";
export { listTests, testReplay, testView } from "./queries/tests";
export { listTournaments, pairingGames, tournamentView } from "./queries/tournaments";
export { isRegistrationOpen, isSitePrivate, lastSiteUrl, recordSiteUrl } from "./settings";
export { startComparison } from "./workbench/comparisons";
