import type { Command } from "commander";

const EXAMPLES = `
Examples:
  botladder standings final.json
  botladder standings final.json --json`;

export function addStandingsCommand(program: Command): void {
  program
    .command("standings")
    .description("recompute a contest's final from its published match log")
    .argument("<log>", "the log, as downloaded from the contest's page")
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, flags: { json?: boolean }) => {
      const { printStandings } = await import("./run");
      printStandings(file, flags);
    });
}
