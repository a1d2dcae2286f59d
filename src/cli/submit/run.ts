import { statSync } from "node:fs";
import path from "node:path";
import { account } from "@/api/outputs/accounts";
import { created } from "@/api/outputs/common";
import { replay } from "@/api/outputs/matches";
import { quote } from "@/engine";
import { messageOf } from "@/runner/errors";
import { languageOf, learnLanguages } from "@/runner/languages";
import { remoteLanguage } from "@/runner/languages/added";
import type { Language } from "@/runner/languages/language";
import type { Source } from "@/runner/source";
import type { SubmissionReport } from "@/server/queries/submission-report";
import { cleanLabel, type Label } from "@/server/submissions/label";
import { CommandError, UsageError } from "../errors";
import { rememberedGame } from "../init/project";
import { buildRefusal } from "../local/arena";
import { botOnDisk, splitVariables } from "../local/bots";
import { gameIdOf } from "../local/games";
import { explainFault } from "../play/describe";
import { type Connection, connect } from "../remote/connection";
import { anyCapabilities } from "../remote/replies";
import { patiently, request, Unreachable } from "../remote/request";
import { counted, printable } from "../terminal";
import { adviceOn } from "./advice";
import type { SubmitFlags } from "./flags";
import { follow } from "./follow";
import { describePlace } from "./progress";
import { uploadOf } from "./upload";

/** Enough for the largest bot on a slow line. */
const UPLOAD_SECONDS = 300;
const REPLAY_MEGABYTES = 64;

export async function submit(
  { game: named, bot }: { game?: string; bot: string },
  flags: SubmitFlags,
): Promise<void> {
  if (splitVariables(bot).variables) {
    throw new UsageError("A ladder starts a bot with no parameters. Make these its defaults.");
  }
  const label = labelOf(flags);
  const local = { name: bot, ...(await readBot(bot, flags)) };
  const { source } = local;
  if (!source) throw new UsageError(`${quote(bot)} is an executable. Submit its source.`);
  const game = named ? await gameIdOf(named) : rememberedGame(folderOf(bot));
  const connection = connect(flags);
  const id = await send(connection, game, source, label, flags);

  const url = `${connection.server}/submissions/${id}`;
  const say = (line: string): void => (flags.json ? console.error : console.log)(printable(line));
  const asName = label.name ? ` as “${label.name}”` : "";
  say(`Submitted ${describeSource(bot, source)}${asName}: ${url}`);
  if (flags.wait && process.stderr.isTTY) say("Ctrl-C stops watching. The bot plays on.");
  const report = flags.wait ? await follow(connection, id, say) : undefined;
  if (flags.json) console.log(JSON.stringify({ id, url, ...report }));
  if (!report) return;
  if (report.stage === "ranked")
    for (const line of [describePlace(report), ...adviceOn(report, connection.server)]) say(line);
  else if (report.stage === "replaced") say("A newer submission of yours has taken its place.");
  else if (isUnbuilt(report)) throw buildRefusal(local, report.buildLog);
  else throw new CommandError(await explainFailure(connection, report, bot));
}

/** The server would refuse a bad one too, but only after the wait for the upload. */
function labelOf(flags: SubmitFlags): Partial<Label> {
  try {
    return cleanLabel(flags);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** A bot that can't be read may be in a language that the server's organiser has added. */
async function readBot(bot: string, flags: SubmitFlags): ReturnType<typeof botOnDisk> {
  try {
    return await botOnDisk(bot);
  } catch (error) {
    const offered = await languagesOfServer(flags).catch(() => []);
    if (!learnLanguages(offered)) throw error;
    return botOnDisk(bot);
  }
}

async function languagesOfServer(flags: SubmitFlags): Promise<Language[]> {
  const { languages } = await request(connect(flags), "capabilities", anyCapabilities, {
    seconds: 5,
  });
  return languages.map(remoteLanguage);
}

function isUnbuilt(report: SubmissionReport): report is SubmissionReport & { buildLog: string } {
  return report.stage === "rejected" && report.checks.length === 0 && Boolean(report.buildLog);
}

/** Where to look for a project file: by the bot, or here if the text is more than a path. */
function folderOf(bot: string): string {
  const stats = statSync(bot, { throwIfNoEntry: false });
  if (!stats) return ".";
  return stats.isDirectory() ? bot : path.dirname(bot);
}

function describeSource(bot: string, { language, entry, files }: Source): string {
  const { name } = languageOf(language);
  if (files.length === 1) return `${bot} (${name})`;
  return `${bot} (${counted(files.length, "file")} of ${name}, starting in ${entry})`;
}

async function send(
  connection: Connection,
  game: string,
  source: Source,
  label: Partial<Label>,
  { ladder, league }: SubmitFlags,
): Promise<number> {
  if (!connection.token) {
    throw new CommandError(`You are not logged in. Run: botladder login ${connection.server}`);
  }
  // A server that refuses a token may hang up in mid-upload, which would hide the reason.
  await request(connection, "me", account);
  const body = { ...(await uploadOf(source)), ...label, ladder, league };
  const route = `games/${encodeURIComponent(game)}/submissions`;
  const sending = request(connection, route, created, { body, seconds: UPLOAD_SECONDS });
  const { id } = await sending.catch((error: unknown) => {
    if (!(error instanceof Unreachable)) throw error;
    const advice = "The bot may have arrived, so look at your versions before you send it again.";
    throw new CommandError(`${error.message} ${advice}`);
  });
  return id;
}

async function explainFailure(
  connection: Connection,
  { isHeld, stage, league, message, checks, buildWarnings }: SubmissionReport,
  bot: string,
): Promise<string> {
  if (isHeld) return "The server failed to run this bot. It waits until an organiser tries again.";
  const check = checks.findLast((each) => each.league === league);
  if (!check?.fault) return message ?? "It was not accepted.";

  const route = `matches/${check.matchId}`;
  const { players = [], result } = await patiently(() =>
    request(connection, `${route}/replay`, replay, { megabytes: REPLAY_MEGABYTES }),
  );
  const { stderr = [] } = players.find((it, seat) => it.stderr && result.faults[seat]) ?? {};
  return [
    stage === "resting" ? message : "It faulted in every check match, and so was not accepted.",
    explainFault({ name: bot, stderr, warnings: buildWarnings ?? undefined }, check.fault),
    `To see it happen here: botladder repro ${connection.server}/${route} ${bot}`,
  ].join("\n\n");
}
