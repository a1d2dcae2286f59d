// A player's command may be newer than their server. These shapes fill in what an older one leaves out.

import { z } from "zod";
import { capabilities } from "@/api/outputs/site";
import { submissionReport } from "@/api/outputs/submissions";
import { NO_LABEL } from "@/server/submissions/label";

function withDefaults<Reply>(shape: z.ZodType<Reply>, defaults: Partial<Reply>): z.ZodType<Reply> {
  return z.preprocess((reply) => Object.assign({}, defaults, reply), shape);
}

export const anyCapabilities = withDefaults(capabilities, { isPrivate: false });

export const anyReport = withDefaults(submissionReport, {
  ...NO_LABEL,
  sender: null,
  isSourceOpen: true,
});
