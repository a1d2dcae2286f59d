import type * as core from "@/server/submissions/label";

/** The site can take only types from the core, so the type holds this copy to the core's numbers. */
export const LABEL_LIMITS: typeof core.LABEL_LIMITS = { name: 60, note: 500 };
