import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

export type ApiInputs = inferRouterInputs<AppRouter>;
export type ApiOutputs = inferRouterOutputs<AppRouter>;

export type { PublicPlayer, User } from "@/server/accounts/players";
export type { PersonRow } from "@/server/commands/people";
export type { Enrolment, PreviewRow } from "@/server/contests/enrolment";
export type { ContestView } from "@/server/contests/members";
export type { Marks, Pupil } from "@/server/queries/classroom";
export type { Download } from "@/server/queries/exports";
export type { BoardRow, Leaderboard, RankedRow } from "@/server/queries/leaderboard";
export type { MatchPage, MatchSummary } from "@/server/queries/matches";
export type { Opponents } from "@/server/queries/opponents";
export type { GateView, LadderOverview, LeagueView, Starter } from "@/server/queries/overview";
export type { QueueReport } from "@/server/queries/queue";
export type { ContestPlace, ContestResults } from "@/server/queries/results";
export type { SourceView } from "@/server/queries/source";
export type { Breakdown, RatingPoint } from "@/server/queries/statistics";
export type { GateAttempt, SubmissionReport } from "@/server/queries/submission-report";
export type { SubmissionSummary } from "@/server/queries/submissions";
export type { TestView } from "@/server/queries/tests";
export type { TournamentSummary, TournamentView } from "@/server/queries/tournaments";
export type { Failure } from "@/server/scheduler/failures";
export type { Entrant } from "@/server/series/series";
export type { Status } from "@/server/submissions/records";
export type { ComparisonView } from "@/server/workbench/comparisons";
