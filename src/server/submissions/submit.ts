import { and, eq } from "drizzle-orm";
import { higherLeague, isAbove, LEAGUE_NAMES, type League, unknownChoice } from "@/engine";
import { isLanguageId, LANGUAGE_IDS, type LanguageId } from "@/runner/language-ids";
import { type SourceReading, sourceFromText, sourceFromUpload } from "@/runner/reading";
import type { Source } from "@/runner/source";
import type { Reader } from "../accounts/players";
import type { Context } from "../context";
import { inTransaction } from "../database/database";
import { type Ladder, submissions } from "../database/schema";
import { findLadder, type LadderAddress } from "../ladder/ladders";
import { Refusal } from "../refusal";
import { RETIRED_STAGES } from "./records";
import { storeSource } from "./sources";

export interface NewSubmission extends LadderAddress {
  /** Needed with `source`. A file's language is detected unless it is given. */
  language?: string;
  source?: string;
  file?: { name: string; base64: string; entry?: string };
  /** `bronze`, to skip the wood leagues for good. */
  league?: League;
}

/** Stores a bot and queues its build. The player's active bot plays on until this one is checked. */
export async function submit(
  context: Context,
  author: Reader,
  request: NewSubmission,
): Promise<{ id: number }> {
  const ladder = findLadder(context, request);
  requireOpen(ladder);
  requireSafeToRun(context, author);
  await context.rateLimits.submission.spend(String(author.id));
  const source = await readSource(request);
  requireToolchain(context, source.language);
  const id = inTransaction(context.db, () =>
    insertSubmission(context, { ladder, playerId: author.id, source, wanted: request.league }),
  );
  context.events.emit("work");
  return { id };
}

function requireOpen({ startsAt, endsAt }: Ladder): void {
  const now = new Date();
  if (startsAt && now < startsAt) {
    throw new Refusal("forbidden", `This ladder opens at ${startsAt.toISOString()}.`);
  }
  if (endsAt && now >= endsAt) {
    throw new Refusal("forbidden", `This ladder closed at ${endsAt.toISOString()}.`);
  }
}

function requireSafeToRun({ protection, host: { sandbox } }: Context, author: Reader): void {
  if (protection !== "trusted-only" || author.isOrganiser) return;
  const cause = sandbox.available ? "" : ` ${sandbox.reason} ${sandbox.advice}`;
  throw new Refusal(
    "forbidden",
    `This server has no sandbox, so it runs only organisers' bots.${cause} ` +
      "Or `botladder serve --no-sandbox` runs all bots unprotected, on loopback only.",
  );
}

function requireToolchain({ host }: Context, language: LanguageId): void {
  const status = host.languages.find(({ id }) => id === language);
  if (status && !status.available) {
    throw new Refusal("invalid", `This server can't run ${status.name}. ${status.advice}`);
  }
}

async function readSource(request: NewSubmission): Promise<Source> {
  const reading = await readTextOrFile(request);
  if (reading.ok) return reading.value;
  throw new Refusal("invalid", reading.message, reading.entries);
}

async function readTextOrFile({ language, source, file }: NewSubmission): Promise<SourceReading> {
  if (language !== undefined && !isLanguageId(language)) {
    return { ok: false, message: unknownChoice("language", language, LANGUAGE_IDS) };
  }
  if (file && source === undefined) {
    const bytes = Buffer.from(file.base64, "base64");
    return sourceFromUpload({ name: file.name, bytes, language, entry: file.entry });
  }
  if (!file && source !== undefined && language) return sourceFromText(language, source);
  return { ok: false, message: 'Send "language" and "source", or else a "file".' };
}

function insertSubmission(
  context: Context,
  bot: { ladder: Ladder; playerId: number; source: Source; wanted?: League },
): number {
  const { ladder, playerId, source, wanted } = bot;
  const earlier = context.db
    .select({ league: submissions.league, stage: submissions.stage })
    .from(submissions)
    .where(and(eq(submissions.playerId, playerId), eq(submissions.ladderId, ladder.id)))
    .all();
  // Bots that are still waiting count too, so that a quick second upload keeps a start in Bronze.
  const reached = earlier
    .filter(({ stage }) => !RETIRED_STAGES.includes(stage))
    .reduce<League>((highest, { league }) => higherLeague(highest, league), "wood-2");
  const row = {
    ladderId: ladder.id,
    playerId,
    version: earlier.length + 1,
    sourceHash: storeSource(context, source),
    league: startingLeague(ladder, reached, wanted),
    stage: "queued" as const,
  };
  return context.db.insert(submissions).values(row).returning().get().id;
}

function startingLeague(ladder: Ladder, reached: League, wanted: League | undefined): League {
  if (!wanted || !isAbove(wanted, reached)) return reached;
  if (wanted !== "bronze") {
    throw new Refusal(
      "invalid",
      `You can't start in ${LEAGUE_NAMES[wanted]}. Only "bronze" can be chosen; the rest are earned.`,
    );
  }
  if (!ladder.allowsBronzeStart) {
    throw new Refusal("forbidden", "On this ladder, everyone starts in Wood 2.");
  }
  return wanted;
}
