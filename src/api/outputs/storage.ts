import { z } from "zod";
import type { Erasure } from "@/server/commands/erase-sources";
import type { OwnStorage } from "@/server/queries/storage";
import { count, label, player } from "./common";
import { schemaOf } from "./schema-of";

const erasableSource = z.object({
  submissionId: count.describe("The latest version that has it."),
  game: z.string(),
  ladder: z.string(),
  contest: z.string().nullable(),
  version: count,
  name: label.name,
  versionCount: count.describe("How many of your versions have it."),
  bytes: count,
});

const storageUse = z.object({
  usedBytes: count,
  quotaBytes: count,
  draftBytes: count.describe("What only tests have. The oldest go when room is needed."),
  erasableBytes: count.describe("What you can erase now."),
  erasable: z.array(erasableSource).describe("The five largest sources that you can erase."),
});

export const ownStorage = schemaOf<OwnStorage>()(
  storageUse.extend({
    teams: z.array(storageUse.extend({ team: player })).describe("Each has a quota of its own."),
  }),
);

export const erasure = schemaOf<Erasure>()(
  z
    .object({
      submissionIds: z.array(count).describe("The versions that have lost their source."),
      freedBytes: count,
    })
    .meta({ id: "Erasure" }),
);
