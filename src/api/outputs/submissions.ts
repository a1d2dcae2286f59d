import { z } from "zod";
import type { ClimbStep } from "@/server/queries/climb";
import type { SourceView } from "@/server/queries/source";
import type { Breakdown } from "@/server/queries/statistics";
import type { SubmissionReport } from "@/server/queries/submission-report";
import type { SubmissionSummary } from "@/server/queries/submissions";
import type { Label } from "@/server/submissions/label";
import { league } from "../inputs";
import {
  count,
  fault,
  gameResult,
  instant,
  isErased,
  label,
  language,
  likelyRanks,
  player,
  ratingRecord,
  tally,
} from "./common";
import { gate, gateScore } from "./games";
import { schemaOf } from "./schema-of";

const BEFORE_PLAY = ["queued", "building"] as const;
const AFTER_PLAY = ["ranked", "resting", "rejected", "replaced"] as const;

const summary = {
  id: count,
  game: z.string(),
  ladder: z.string(),
  contest: z.string().nullable(),
  version: count,
  sender: player.nullable().describe("For a team's members and organisers: who sent it."),
  ...label,
  language,
  isErased,
  status: z.enum([...BEFORE_PLAY, "playing", ...AFTER_PLAY]),
  league,
  createdAt: instant,
  place: z.object({ ...ratingRecord, rank: count.nullable(), likelyRanks }).nullable(),
};

const reasons = {
  message: z.string().nullable().describe("Why it is rejected or resting."),
  buildLog: z.string().nullable().describe("Only for its owner and organisers."),
};

export const submissionSummary = schemaOf<SubmissionSummary>()(
  z.object(summary).meta({ id: "Submission" }),
);

export const submissionLabel = schemaOf<Label>()(z.object(label));

export const submissionStatus = schemaOf<
  SubmissionSummary & Pick<SubmissionReport, "message" | "buildLog">
>()(z.object({ ...summary, ...reasons }));

const gateGame = z.object({
  matchId: count,
  result: gameResult.nullable().describe("Null until it is played. In a trial, a pass is a win."),
  score: z.number().nullable(),
  verdict: z.string().nullable(),
  cause: z.string().nullable(),
});

const attempt = {
  ...gateScore,
  league,
  gate,
  playedAt: instant.nullable().describe("When its last game was played."),
  waitsUntil: instant.nullable().describe("When the league above opens, if it has not yet."),
};

const advice = z.object({
  lostByFault: count,
  didFaultsDecide: z.boolean(),
  closestLoss: z
    .object({
      matchId: count,
      scores: z.array(z.number()).describe("Its own first."),
      turns: count,
    })
    .nullable(),
  hint: z.string().nullable().describe("How to pass this gate, in Markdown."),
});

const gateAttempt = z.object({
  ...attempt,
  games: z.array(gateGame),
  advice: advice.nullable().describe("Only for an attempt that has failed."),
});

export const climbStep = schemaOf<ClimbStep>()(
  z.object({
    ...attempt,
    submissionId: count,
    version: count,
    tries: count.describe("How many versions have met this gate, up to this one."),
  }),
);

const stderr = z.string().nullable().describe("Its last lines, for its owner and organisers.");

const faultRecord = z.object({
  matches: count.describe("Its latest duels, trials and ranking matches, up to 200."),
  count,
  isTelling: z.boolean().describe("It faulted in a tenth of them or more."),
  isOneKind: z.boolean(),
  latest: z.object({ matchId: count, fault, stderr }),
  soundVersion: z
    .object({ id: count, version: count })
    .nullable()
    .describe("For its owner: the latest version before it that seldom faulted."),
});

export const submissionReport = schemaOf<SubmissionReport>()(
  z.object({
    ...summary,
    ...reasons,
    player,
    stage: z.enum([...BEFORE_PLAY, "checking", "gate", "ranking", ...AFTER_PLAY]),
    isHeld: z.boolean().describe("It waits for an organiser, after a failure of the server's."),
    isSuspended: z.boolean().describe("It is out of play only because its player is."),
    isPaused: z.boolean(),
    jobsAhead: count.nullable().describe("Its place in the queue."),
    isSourceOpen: z.boolean().describe("You may read its source."),
    isOpenToReader: z.boolean().describe("You may read its source, build log and stderr."),
    buildWarnings: z.string().nullable().describe("Only for its owner and organisers."),
    checks: z.array(z.object({ matchId: count, league, fault: fault.nullable(), stderr })),
    faults: faultRecord.nullable(),
    gates: z.array(gateAttempt),
    ranking: z.object({ played: count, total: count }).nullable(),
  }),
);

export const source = schemaOf<SourceView>()(
  z.object({
    language,
    entry: z.string(),
    files: z.array(
      z.object({
        path: z.string(),
        bytes: count,
        text: z.string().nullable().describe("Null for a file that is not text, or if omitted."),
        isTooLarge: z.literal(true).optional().describe("It was omitted as `large`."),
      }),
    ),
  }),
);

export const breakdown = schemaOf<Breakdown>()(
  z.object({
    bySeat: z.array(z.object({ seat: count, ...tally, faults: count })),
    byOpponent: z.array(z.object({ player, ...tally, faults: count })),
  }),
);
