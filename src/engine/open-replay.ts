import type { Game, Playback } from "./game";
import { describeSeats, MOST_SEATS } from "./manifest";
import { type OptionSpec, resolveOptions } from "./options";
import { type Parsed, quote } from "./parsed";
import { parseSeed } from "./random";
import type { MatchRecord } from "./record";
import { playbackOfRecord } from "./record-playback";
import { isOfNewerFormat, type Playthrough, playThrough, type Replay } from "./replay";
import type { Outcome, Prompt, Replies } from "./rules";

/** A replay that its game's rules have played from the first turn to the recorded result. */
export interface OpenReplay extends Playthrough {
  game: Playback;
  replay: Replay;
}

export const NEWER_REPLAY =
  "This replay was made by a newer version of botladder. Update to open it.";

export function damagedReplay(why: string): { ok: false; message: string } {
  return { ok: false, message: `This replay is damaged. ${why}` };
}

/** Plays a replay through, or says in one line why that can't be done. */
export function openReplay(replay: Replay, games: readonly Game[]): Parsed<OpenReplay> {
  const { record } = replay;
  const game = record
    ? playbackOfRecord(replay, record)
    : games.find(({ id }) => id === replay.game);
  if (!game) {
    const known = games.map(({ id }) => id).join(", ");
    const message = `This replay is of the game ${quote(replay.game)}, and those here are ${known}.`;
    return { ok: false, message };
  }
  const isNewer = game.rules.every(({ version }) => version < replay.rulesVersion);
  if (isNewer || isOfNewerFormat(replay)) return { ok: false, message: NEWER_REPLAY };
  // Rules trust their setup: with more walls than a board has cells, they would never start.
  const badSetup = setupFlaw(game, replay);
  if (badSetup) return damagedReplay(badSetup);

  let playthrough: Playthrough;
  try {
    playthrough = playThrough(game, replay);
  } catch {
    return damagedReplay(`Its turns do not make a whole match of ${game.name}.`);
  }
  const badRecord = recordFlaw(replay, playthrough);
  if (badRecord) return damagedReplay(badRecord);
  return { ok: true, value: { game, replay, ...playthrough } };
}

function setupFlaw(game: Playback, replay: Replay): string | undefined {
  const { seed, options, result, players, rulesVersion } = replay;
  const seats = result.scores.length;
  if (!game.rules.some(({ version }) => version === rulesVersion)) {
    return `The rules of ${game.name} have no version ${rulesVersion}.`;
  }
  if (!game.seats.includes(seats)) return `${game.name} takes ${describeSeats(game)} bots.`;
  if (players && players.length !== seats) return "Its players do not match its seats.";
  const parsedSeed = parseSeed(seed);
  if (!parsedSeed.ok) return parsedSeed.message;
  if (replay.record) return seatFlaw(replay.result, replay.record);
  return Object.entries(options)
    .map(([name, value]) => optionFlaw(game.options, name, String(value)))
    .find(Boolean);
}

/** No rules stand behind a record, so nothing else holds its parts to one count of seats. */
function seatFlaw({ scores, ranks, faults }: Outcome, { steps }: MatchRecord): string | undefined {
  const bySeat = [ranks, faults, ...steps.map((step) => step.scores ?? scores)];
  const named = steps.flatMap(({ events = [] }) => events.map(({ seat }) => seat ?? 0));
  const isWhole =
    scores.length > 0 &&
    scores.length <= MOST_SEATS &&
    bySeat.every(({ length }) => length === scores.length) &&
    named.every((seat) => seat in scores);
  return isWhole ? undefined : "Its record does not match its seats.";
}

function optionFlaw(specs: Game["options"], name: string, text: string): string | undefined {
  const spec: OptionSpec | undefined = specs[name];
  const isFileText = spec?.kind === "choice" && !spec.choices.includes(text);
  const parsed =
    (isFileText && spec.parseFile?.(text)) || resolveOptions(specs, {}, [[name, text]]);
  return parsed.ok ? undefined : parsed.message;
}

function recordFlaw({ turns, result }: Replay, played: Playthrough): string | undefined {
  const { prompts, outcome } = played;
  const seats = result.scores.length;
  const misfit = prompts.findIndex((asked, index) => !areAnswers(turns[index] ?? [], asked, seats));
  if (misfit >= 0) return `The answers of turn ${misfit + 1} are not those that the game asks for.`;
  if (turns.length > prompts.length) return `It goes on after turn ${prompts.length}, the last.`;
  if (essenceOf(result) !== essenceOf(outcome)) return "Its turns do not lead to its result.";
  return undefined;
}

function areAnswers(replies: Replies, asked: readonly Prompt[], seats: number): boolean {
  return (
    replies.length === seats &&
    replies.filter(Boolean).length === asked.length &&
    asked.every(
      ({ seat, answerLines }) =>
        replies[seat]?.fault !== undefined || replies[seat]?.lines?.length === answerLines,
    )
  );
}

/** An outcome without its wording, which may change while the rules do not. */
function essenceOf({ scores, ranks, faults }: Outcome): string {
  return JSON.stringify([scores, ranks, faults.map((fault) => fault && [fault.kind, fault.turn])]);
}
