import { languageOf } from "@/runner/languages";
import { showStatus } from "../play/status-line";
import { counted, printable } from "../terminal";
import { Arena, type ArenaPlan } from "./arena";
import type { LocalBot } from "./bots";
import { untilInterrupted } from "./interruption";

/** Builds the bots and runs a task that plays them. However it ends, no bot is left running. */
export async function inArena(
  plan: Omit<ArenaPlan, "signal">,
  task: (arena: Arena, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  for (const bot of plan.bots) announce(bot);
  await untilInterrupted(async (signal) => {
    const arena = await Arena.open({ ...plan, signal });
    try {
      showStatus("Building…");
      await arena.build();
      showStatus("");
      await task(arena, signal);
    } finally {
      showStatus("");
      await arena.close();
    }
  });
}

export function announce(bot: LocalBot): void {
  announceEntry(bot);
  for (const name of Object.keys(bot.program.variables ?? {})) warnIfUnread(bot, name);
}

/** Only a warning, since a bot may put its variables' names together as it runs. */
export function warnIfUnread({ name, source }: LocalBot, variable: string): void {
  if (!source || source.files.some(({ content }) => Buffer.from(content).includes(variable)))
    return;
  console.error(`${name}: the source never names ${variable}, so it probably changes nothing.`);
}

/** With several files, what was detected could be wrong, so it is shown. */
function announceEntry({ name, source }: LocalBot): void {
  if (!source || source.files.length === 1) return;
  const files = `${counted(source.files.length, "file")} of ${languageOf(source.language).name}`;
  console.error(`${name}: ${files}, starting in ${printable(source.entry)}`);
}
