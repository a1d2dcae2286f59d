import { z } from "zod";
import type { Core } from "@/server/core";
import type { OfferedProvider } from "@/server/sign-in-provider";
import { language } from "./common";
import { schemaOf } from "./schema-of";

type Capabilities = Core["host"] &
  Pick<Core, "protection"> & {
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
