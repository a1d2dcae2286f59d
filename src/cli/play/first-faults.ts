import type { LocalMatch } from "../local/match";
import { explainFault } from "./describe";

/** Each bot's first fault of each kind. The rest are most likely the same bug. */
export class FirstFaults {
  private readonly explanations = new Map<string, string>();

  add({ bots, replay }: LocalMatch, number: number): void {
    for (const bot of bots) {
      const key = `${bot.fault?.kind} ${bot.name}`;
      if (!bot.fault || this.explanations.has(key)) continue;
      const where = ` of match ${number} (seed ${replay.seed}, seat ${bot.seat})`;
      this.explanations.set(key, explainFault(bot, bot.fault, where));
    }
  }

  explained(): string[] {
    return [...this.explanations.values()];
  }
}
