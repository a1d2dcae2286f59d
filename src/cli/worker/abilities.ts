import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { currentRules } from "@/engine";
import type { Abilities } from "@/queue/redis/server-info";
import type { Host } from "@/runner/host";
import manifest from "../../../package.json";
import { CommandError } from "../errors";

export function abilitiesOf({ languages }: Host): Abilities {
  return {
    version: manifest.version,
    rules: BUILT_IN_GAMES.map((game) => `${game.id} ${currentRules(game).version}`),
    languages: languages.flatMap((language) =>
      language.available ? { id: language.id, version: language.version } : [],
    ),
  };
}

export function requireSandbox({ sandbox }: Host, otherwise = ""): void {
  if (sandbox.available) return;
  throw new CommandError(
    `Jobs from Redis run only in the sandbox. ${sandbox.reason} ${sandbox.advice} ${otherwise}`.trim(),
  );
}
