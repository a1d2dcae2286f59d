import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";

export type ApiInputs = inferRouterInputs<AppRouter>;
export type ApiOutputs = inferRouterOutputs<AppRouter>;

export type { PublicPlayer, Reader } from "@/server/accounts/players";
export type { Profile } from "@/server/accounts/profile";
export type { TokenSummary } from "@/server/accounts/tokens";
export type { BoardRow, Leaderboard, RankedRow } from "@/server/ladder/leaderboard";
export type { GateView, LadderOverview, LeagueView, Starter } from "@/server/ladder/overview";
export type { MatchPage, MatchSummary } from "@/server/matches/listing";
export type { Failure } from "@/server/scheduler/failures";
export type { Status } from "@/server/submissions/records";
export type { GateAttempt, SourceView, SubmissionReport } from "@/server/submissions/report";
export type { SubmissionSummary } from "@/server/submissions/summaries";
