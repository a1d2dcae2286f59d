import type { Command } from "commander";

const EXAMPLES = `
Examples:
  botladder doctor
  botladder doctor --json | jq '.languages[] | select(.available) | .id'`;

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("show what this machine can run, and how to get the rest")
    .option("--json", "print the findings as one line of JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: { json?: boolean }) => {
      const { doctor } = await import("./run");
      await doctor(flags);
    });
}
