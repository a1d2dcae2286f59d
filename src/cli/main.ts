#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json";
import { CommandError, UsageError } from "./errors";
import { printable } from "./terminal";

const EXAMPLES = `
Examples:
  botladder serve                           run the site and the ladder
  botladder play GAME bot.py boss:wood-2    play a match on this machine
  botladder doctor                          see which languages can run here
  botladder play --help                     learn more about a command`;

function createProgram(): Command {
  // Commands inherit these settings as they are added, so the settings come first.
  const program = new Command("botladder")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  return program;
}

/** Tells of a failure that the user can mend, and gives the exit status. A bug keeps its stack. */
function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof UsageError || error instanceof CommandError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  return error instanceof UsageError ? 2 : 1;
}

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
