import { z } from "zod";
import type { Core } from "@/server/core";
import type { OfferedProvider } from "@/server/sign-in-provider";
import { count, entrant, language, player } from "./common";
import { matchKind } from "./matches";
import { type AnswerOf, schemaOf } from "./schema-of";

type Capabilities = Core["host"] &
  Pick<Core, "protection"> & {
    isPrivate: boolean;
    isRegistrationOpen: boolean;
    signInProvider?: OfferedProvider;
  };

const available = { available: z.literal(true) };
const missing = { available: z.literal(false), advice: z.string() };
const signInProvider = z.object({
  name: z.string(),
  domains: z.array(z.string()).describe("The mail domains that may sign in. With none, any may."),
  isOnlyWayIn: z.boolean().describe("Only organisers can use a password."),
});
const named = { id: language, name: z.string(), extensions: z.array(z.string()) };

export const capabilities = schemaOf<Capabilities>()(
  z.object({
    protection: z.enum(["sandboxed", "trusted-only", "unprotected"]),
    isPrivate: z.boolean().describe("Only those who are signed in see any ladder."),
    isRegistrationOpen: z.boolean(),
    signInProvider: signInProvider.optional().describe("Set where the site has OpenID sign-in."),
    sandbox: z.union([z.object(available), z.object({ ...missing, reason: z.string() })]),
    languages: z.array(
      z.union([
        z.object({ ...named, ...available, version: z.string().describe("With its libraries.") }),
        z.object({ ...named, ...missing }),
      ]),
    ),
  }),
);

const taskClass = z.enum(["checks", "tests", "gates", "events", "ranking", "comparisons", "house"]);

const runningJob = z.object({
  kind: z.enum(["build", "test", "match", "pairing"]),
  id: count.describe("The test's or the match's, or else the submission's."),
  class: taskClass,
  player,
});

export const queueReport = schemaOf<AnswerOf<"queueReport">>()(
  z.object({
    workers: count,
    running: z.array(runningJob),
    backlog: z.array(z.object({ class: taskClass, jobs: z.number().describe("An estimate.") })),
    meanJobMs: z.number(),
    secondsToEmpty: count.nullable().describe("Null with no workers. Paused ladders are left out."),
  }),
);

const folderBytes = count.nullable().describe("Null until it has been measured.");

export const diskUse = schemaOf<AnswerOf<"diskUse">>()(
  z.object({
    databaseBytes: count,
    reusableBytes: count.describe("The part of the database that is filled again before it grows."),
    buildBytes: folderBytes,
    backupBytes: folderBytes,
    freeBytes: z.number(),
    quotaMegabytes: count,
    players: z.array(z.object({ player, bytes: count })).describe("The ten who store most."),
  }),
);

export const failures = schemaOf<AnswerOf<"listFailures">>()(
  z.array(
    z.object({
      kind: z.enum(["build", "match"]),
      id: count.describe("The match's, or for a build the submission's."),
      submissionId: count.describe("The submission that waits for it."),
      ladder: z.string(),
      matchKind: matchKind.nullable(),
      bots: z.array(entrant).describe("By seat."),
      mayForfeit: z.array(count).describe("The seats that can be ruled to have lost it."),
      message: z.string(),
    }),
  ),
);
