import { Command, CommanderError } from "commander";
import { QueueError } from "@/queue/queue";
import { BadLanguageFile } from "@/runner/languages/added";
import { Refusal } from "@/server/refusal";
import manifest from "../../package.json";
import { addAdminCommand } from "./admin/command";
import { addCompareCommand } from "./compare/command";
import { addDoctorCommand } from "./doctor/command";
import { CommandError, UsageError } from "./errors";
import { addGameCommand } from "./game/command";
import { addInitCommand } from "./init/command";
import { addLeaderboardCommand } from "./leaderboard/command";
import { addLeagueCommand } from "./league/command";
import { addLoginCommands } from "./login/command";
import { addPlayCommand } from "./play/command";
import { addReproCommand } from "./repro/command";
import { addServeCommand } from "./serve/command";
import { addSimilarCommand } from "./similar/command";
import { addStandingsCommand } from "./standings/command";
import { addSubmitCommand } from "./submit/command";
import { printable } from "./terminal";
import { addTournamentCommand } from "./tournament/command";
import { addTuneCommand } from "./tune/command";
import { addViewCommand } from "./view/command";
import { addWorkerCommand } from "./worker/command";

const EXAMPLES = `
Examples:
  botladder serve                           run the site and the ladder
  botladder init GAME --language python     start a bot
  botladder play GAME bot.py boss:wood-2    play a match on this machine
  botladder compare GAME new.py old.py      learn whether a change helped
  botladder league GAME bot.py --watch      rate every version that you save
  botladder login http://localhost:3000     choose a server, and then:
  botladder submit GAME bot.py              enter its ladder
  botladder doctor                          see which languages can run here
  botladder play --help                     learn more about a command`;

const NEED_SQLITE = ["league", "tune", "serve", "admin"];

function createProgram(): Command {
  // Commands inherit these settings as they are added, so the settings come first.
  const program = new Command("botladder")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  addInitCommand(program);
  addPlayCommand(program);
  addViewCommand(program);
  addReproCommand(program);
  addCompareCommand(program);
  addLeagueCommand(program);
  addTuneCommand(program);
  addTournamentCommand(program);
  addStandingsCommand(program);
  addSimilarCommand(program);
  addGameCommand(program);
  addLoginCommands(program);
  addSubmitCommand(program);
  addLeaderboardCommand(program);
  addDoctorCommand(program);
  addServeCommand(program);
  addWorkerCommand(program);
  addAdminCommand(program);
  for (const command of program.commands) {
    if (!NEED_SQLITE.includes(command.name())) continue;
    command.hook("preAction", async () => (await import("./sqlite")).requireSqlite());
  }
  return program;
}

/** Tells of a failure that the user can mend, and gives the exit status. A bug keeps its stack. */
function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!isExpected(error)) throw error;
  console.error(`error: ${printable(error.message)}`);
  const isWrongCall =
    error instanceof UsageError || (error instanceof Refusal && error.code === "invalid");
  return isWrongCall ? 2 : 1;
}

/** Errors from the system, such as a file that may not be read, name their own cause. */
function isExpected(error: unknown): error is Error {
  const isFromSystem = error instanceof Error && "syscall" in error;
  const kinds = [UsageError, CommandError, QueueError, Refusal, BadLanguageFile];
  return isFromSystem || kinds.some((kind) => error instanceof kind);
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = reportFailure(error);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = reportFailure(error);
}
