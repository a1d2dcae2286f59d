import type { LocalBot } from "../local/bots";
import type { MatchFlags } from "../local/flags";
import type { Setup } from "../local/setup";
import { counted } from "../terminal";
import type { Database } from "./file";
import { MatchLog } from "./log";
import { keyOf, shortHash } from "./summary";

/** Names a run by all that decides its matches, but for the seed. `more` is the command's own. */
export function runKey(
  { game, league, options }: Setup,
  bots: readonly LocalBot[],
  { timeout }: MatchFlags,
  more: object,
): string {
  const { rulesVersion, referee } = game.jobFor(league);
  const rules = [game.id, rulesVersion, referee?.program.hash, referee?.pack.limits];
  return shortHash([rules, league, options, bots.map(keyOf), timeout, more]);
}

/** The log of the same run, if the file has one, and the setup with that run's seed. */
export function resumeOrStart(
  db: Database,
  key: string,
  { setup, bots, flags }: { setup: Setup; bots: readonly LocalBot[]; flags: MatchFlags },
): { log: MatchLog; setup: Setup } {
  const log =
    MatchLog.find(db, key, flags.seed === undefined ? undefined : setup.seed) ??
    MatchLog.start(db, key, { seed: setup.seed, terms: null });
  if (log.lastNumber > 0) {
    const matches = counted(log.lastNumber, "match", "matches");
    console.error(`Going on from about ${matches} of the same run. Another --seed starts afresh.`);
    if (bots.some(({ program }) => program.kind === "command")) {
      console.error(
        "A command is known only by its line. If its files have changed, do start afresh.",
      );
    }
  }
  return { log, setup: { ...setup, seed: log.heading.seed } };
}
