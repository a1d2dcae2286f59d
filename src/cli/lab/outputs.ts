import fs from "node:fs";
import path from "node:path";
import { isLitter } from "@/runner/reading/litter";
import { UsageError } from "../errors";
import { placeOf, splitVariables } from "../local/bots";

/** The files that the shell has sent our stdout and stderr to. */
function redirections(): string[] {
  // A file that has been deleted has no links, and no path.
  const isFile = (stats: fs.Stats): boolean => stats.isFile() && stats.nlink > 0;
  return [1, 2].flatMap((fd) => (isFile(fs.fstatSync(fd)) ? fs.realpathSync(`/dev/fd/${fd}`) : []));
}

/** A bot is known by its content, so a file that is written into its folder would make it a new bot. */
export function keepOutOfBots(
  typed: readonly string[],
  outputs: readonly (string | undefined)[],
): void {
  const files = [...outputs.filter((file) => file !== undefined), ...redirections()];
  for (const bot of typed.map((text) => placeOf(splitVariables(text).bare))) {
    // A path that leads out of the folder starts with a dot, as litter does.
    const inside = files.find((file) => !isLitter(path.relative(bot, file)));
    if (inside === undefined) continue;
    throw new UsageError(
      `${inside} would be part of the bot ${bot}. Move it, or start its name with a dot.`,
    );
  }
}
