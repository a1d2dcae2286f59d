import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

export type ApiInputs = inferRouterInputs<AppRouter>;
export type ApiOutputs = inferRouterOutputs<AppRouter>;

export type { PublicPlayer, User } from "@/server/accounts/players";
export type { Marks, Pupil } from "@/server/contests/classroom";
export type { Enrolment, PreviewRow } from "@/server/contests/enrolment";
export type { Download } from "@/server/contests/exports";
export type { ContestView } from "@/server/contests/membership";
export type { ContestPlace, ContestResults } from "@/server/contests/results";
export type { BoardRow, Leaderboard, RankedRow } from "@/server/ladder/leaderboard";
export type { GateView, LadderOverview, LeagueView, Starter } from "@/server/ladder/overview";
export type { MatchPage, MatchSummary } from "@/server/matches/listing";
export type { PersonRow } from "@/server/organising/people";
export type { Failure } from "@/server/scheduler/failures";
export type { QueueReport } from "@/server/scheduler/queue-report";
export type { ComparisonView } from "@/server/series/comparisons";
export type { Entrant } from "@/server/series/series";
export type { TournamentSummary, TournamentView } from "@/server/series/tournaments";
export type { Status } from "@/server/submissions/records";
export type { GateAttempt, SubmissionReport } from "@/server/submissions/report";
export type { SourceView } from "@/server/submissions/source-view";
export type { SubmissionSummary } from "@/server/submissions/summaries";
export type { Opponents } from "@/server/workbench/opponents";
export type { Breakdown, RatingPoint } from "@/server/workbench/statistics";
export type { TestView } from "@/server/workbench/test-views";
