import type { Command } from "commander";

const EXAMPLES = `
The folder "config" is in the game's sources, and not in its jar. It holds config.ini,
the statement, the bosses and the stub.

Example:
  botladder game import referee.jar --config SpringChallenge2021/config spring-2021`;

export function addImportCommand(game: Command): void {
  game
    .command("import")
    .description("make a game pack from a CodinGame referee")
    .argument("<jar>", "the referee, with the SDK and its libraries in it")
    .argument("<out>", "a new or empty folder for the pack")
    .requiredOption("--config <folder>", "the game's config folder")
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (jar: string, out: string, flags: { config: string; json?: boolean }) =>
      (await import("./import")).importJar(jar, flags.config, out, flags.json),
    );
}
