import type { Command } from "commander";
import { integerBetween } from "../arguments";
import type { WorkerOptions } from "./flags";

export function addWorkerCommand(program: Command): void {
  program
    .command("worker")
    .description("build bots and play matches for a server elsewhere")
    .requiredOption("--redis <url>", "the Redis or Valkey that the server uses")
    .option("--workers <n>", "matches at once (default: what fits)", integerBetween(1, 256))
    .option("--cache <folder>", "where builds are kept (default: ~/.cache/botladder)")
    .addHelpText("after", "\nExample:\n  botladder worker --redis redis://ladder.internal:6379")
    .action(async (options: WorkerOptions) => (await import("./run")).runWorker(options));
}
