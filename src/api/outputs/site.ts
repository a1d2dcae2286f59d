import { z } from "zod";
import type { Core } from "@/server/core";
import { language } from "./common";
import { schemaOf } from "./schema-of";

type Capabilities = Core["host"] & Pick<Core, "protection"> & { isRegistrationOpen: boolean };

const available = { available: z.literal(true) };
const missing = { available: z.literal(false), advice: z.string() };
const named = { id: language, name: z.string(), extensions: z.array(z.string()) };

export const capabilities = schemaOf<Capabilities>()(
  z.object({
    protection: z.enum(["sandboxed", "trusted-only", "unprotected"]),
    isRegistrationOpen: z.boolean(),
    sandbox: z.union([z.object(available), z.object({ ...missing, reason: z.string() })]),
    languages: z.array(
      z.union([
        z.object({ ...named, ...available, version: z.string().describe("With its libraries.") }),
        z.object({ ...named, ...missing }),
      ]),
    ),
  }),
);
