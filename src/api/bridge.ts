import type { Core } from "@/server/core";

/**
 * Next bundles its own copy of every module, so the core can't reach the site by an import.
 * `botladder serve` leaves it on `globalThis` under this key instead.
 */
const CORE_KEY = Symbol.for("botladder.core");
const holder = globalThis as { [CORE_KEY]?: Core };

/** The caller's address, as limits count it. `botladder serve` sets it over whatever was sent. */
export const ADDRESS_HEADER = "x-botladder-address";

export function provideCore(core: Core): void {
  holder[CORE_KEY] = core;
}

export function core(): Core {
  const provided = holder[CORE_KEY];
  if (!provided) throw new Error("The site needs its core. Start it with `botladder serve`.");
  return provided;
}

export function addressOf(headers: Headers): string {
  return headers.get(ADDRESS_HEADER) ?? "unknown";
}
