import type { Context } from "../context";
import type { CopyChecker } from "../copies/checker";
import type { RankRanges } from "../ladder/rank-ranges";
import type { Workload } from "../scheduler/workload";

/** Pages also show things that only a running server knows. */
export interface QueryContext extends Context {
  workload: Workload;
  rankRanges: RankRanges;
  copyChecker: CopyChecker;
}
