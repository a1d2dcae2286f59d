import { printable, shellWord } from "../terminal";
import type { MatchFlags } from "./flags";
import type { Setup } from "./setup";

/** A command to be copied, which plays these bots by the same rules as the command at hand. */
export function commandLine(
  command: string,
  { setup, flags }: { setup: Setup; flags: MatchFlags },
  bots: readonly string[],
  more: readonly string[],
): string {
  const words = [
    ...["botladder", command, setup.named, ...bots, "--league", setup.league, ...more],
    ...flags.shortFlags.flatMap(([letter, value]) => [`-${letter}`, value]),
    ...(flags.option ?? []).flatMap(([name, value]) => ["--option", `${name}=${value}`]),
    ...(flags.timeout ? [] : ["--no-timeout"]),
    ...(flags.sandbox ? [] : ["--no-sandbox"]),
  ];
  return printable(words.map(shellWord).join(" "));
}
