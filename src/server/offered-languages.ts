// Any two bots may meet, and a match is played on one machine. So the site offers the server's own
// languages, which every worker has, and the extra ones of a single worker. Those are stored, which
// carries them over a restart and shows them to `admin` commands.
import type { Logger } from "pino";
import { minBy } from "@/engine";
import type { InstalledLanguage } from "@/queue/queue";
import type { LanguageStatus } from "@/runner/host";
import type { Context } from "./context";
import { storeWorkerLanguages, workerLanguages } from "./settings";

/** How long languages stay on offer with no machine that has them: enough for one to restart. */
const ABSENCE_MS = 10 * 60_000;

export function offeredLanguages(context: Context): LanguageStatus[] {
  const extras = workerLanguages(context);
  return context.host.languages.map((own) => {
    if (own.available) return own;
    const { id, name, extensions, advice } = own;
    const extra = extras.find((language) => language.id === id);
    if (extra) return { id, name, extensions, available: true, version: extra.version };
    if (!context.machines) return own;
    return { ...own, advice: `No worker has it along with the other languages. ${advice}` };
  });
}

/** Gives the chore that keeps the offer in step with the machines. */
export function followMachines(context: Context, log: Logger): () => void {
  const own = context.host.languages.filter(({ available }) => available);
  let missedSince: number | undefined;

  function isAwaited(offered: InstalledLanguage[]): boolean {
    if (missedSince === undefined) {
      log.warn({ languages: idsOf(offered) }, "Waiting for a machine with these languages");
    }
    missedSince ??= performance.now();
    return performance.now() - missedSince < ABSENCE_MS;
  }

  return () => {
    const stored = workerLanguages(context);
    const offered = lackedBy(own, stored);
    const machines = context.machines?.extraLanguages ?? [];
    const able = machines.filter((extras) => lackedBy(extras, offered).length === 0);
    const isMissed = context.machines && offered.length > 0 && able.length === 0;
    if (isMissed && isAwaited(offered)) return;
    const fullest = minBy(able.length > 0 ? able : machines, ({ length }) => -length) ?? [];
    if (JSON.stringify(fullest) !== JSON.stringify(stored)) {
      storeWorkerLanguages(context, fullest);
      log.info({ languages: idsOf(fullest) }, "The languages offered through workers have changed");
    }
    missedSince = undefined;
  };
}

function lackedBy(had: { id: string }[], wanted: InstalledLanguage[]): InstalledLanguage[] {
  return wanted.filter(({ id }) => !had.some((language) => language.id === id));
}

function idsOf(languages: InstalledLanguage[]): string[] {
  return languages.map(({ id }) => id);
}
