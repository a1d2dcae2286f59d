import type { User } from "../accounts/players";
import type { Context } from "../context";
import { inTransaction } from "../database/database";
import { cleanLabel, type Label } from "../submissions/label";
import { ownSubmission, updateSubmission } from "../submissions/records";
import { requireActive } from "./submit";

/** Changes the parts that are given. No result depends on them, so no deadline or freeze stops it. */
export function relabel(context: Context, owner: User, id: number, change: Partial<Label>): Label {
  const cleaned = cleanLabel(change);
  return inTransaction(context.db, () => {
    // The account may have been deleted while the request was read.
    requireActive(context, owner);
    const { name, note } = ownSubmission(context, owner, id);
    const label = { name, note, ...cleaned };
    updateSubmission(context, id, label);
    return label;
  });
}
