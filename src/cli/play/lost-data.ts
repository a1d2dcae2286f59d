import type { LocalMatch } from "../local/match";
import { printable } from "../terminal";

/** The first value that was left out, for each bot and the referee. The rest are most likely alike. */
export class LostData {
  readonly #warnings = new Map<string, string>();

  /** Gives the warnings that are new. */
  add({ bots, replay }: LocalMatch): string[] {
    const flaws = [
      ...bots.map(({ name, valuesWarning }) => [name, valuesWarning] as const),
      ["An attribute of the referee's map is left out:", replay.record?.mapFlaw] as const,
    ];
    const known = this.#warnings.size;
    for (const [opening, flaw] of flaws) {
      if (flaw && !this.#warnings.has(opening)) {
        this.#warnings.set(opening, printable(`${opening} ${flaw}`));
      }
    }
    return this.warnings().slice(known);
  }

  warnings(): string[] {
    return [...this.#warnings.values()];
  }
}
