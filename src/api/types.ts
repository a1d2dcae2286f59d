import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

export type ApiInputs = inferRouterInputs<AppRouter>;
export type ApiOutputs = inferRouterOutputs<AppRouter>;

export type { PublicPlayer, User } from "@/server/accounts/players";
export type { AddedGame } from "@/server/commands/games";
export type { Announcement } from "@/server/contests/announcements";
export type { Download } from "@/server/contests/csv";
export type { Enrolment } from "@/server/contests/enrolment";
export type { Mark, MarkStatus } from "@/server/contests/marks";
export type { PreviewRow } from "@/server/contests/roster-preview";
export type { ContestPlace } from "@/server/contests/standings";
export type { EntryStatus } from "@/server/database/schema";
export type { BoardRow } from "@/server/ladder/boards";
export type { DiskUse } from "@/server/operating/disk";
export type { Bulletin } from "@/server/queries/announcements";
export type { CatalogueRow, GameTitle } from "@/server/queries/catalogue";
export type { EntryRow, Marks, Pupil } from "@/server/queries/classroom";
export type { ClimbStep } from "@/server/queries/climb";
export type { ComparisonView } from "@/server/queries/comparisons";
export type { Action, Failure, PersonRow } from "@/server/queries/console";
export type {
  ComparedPair,
  ComparedVersion,
  CopyCheck,
  SideBySide,
} from "@/server/queries/copy-check";
export type { FaultRecord } from "@/server/queries/faults";
export type { GateAdvice, GateAttempt } from "@/server/queries/gate-attempts";
export type { Leaderboard, RankedRow } from "@/server/queries/leaderboard";
export type { LinkPreview } from "@/server/queries/link";
export type { MatchPage, MatchSummary } from "@/server/queries/matches";
export type { Opponents } from "@/server/queries/opponents";
export type { ContestView, GateView, LadderOverview, LeagueView } from "@/server/queries/overview";
export type { QueueReport } from "@/server/queries/queue";
export type { ContestResults } from "@/server/queries/results";
export type { SourceView } from "@/server/queries/source";
export type { Starter } from "@/server/queries/statement";
export type { Breakdown, RatingPoint } from "@/server/queries/statistics";
export type { StorageUse } from "@/server/queries/storage";
export type { SubmissionReport } from "@/server/queries/submission-report";
export type { SubmissionSummary } from "@/server/queries/submissions";
export type { OwnTeam, Team } from "@/server/queries/teams";
export type { TestView } from "@/server/queries/tests";
export type { TournamentSummary, TournamentView } from "@/server/queries/tournaments";
export type { Entrant } from "@/server/series/series";
export type { OfferedProvider } from "@/server/sign-in-provider";
export type { Label } from "@/server/submissions/label";
export type { Status } from "@/server/submissions/records";
export type BuildError = ApiOutputs["tests"]["get"]["buildErrors"][number];
