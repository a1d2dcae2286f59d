import { at, leagueRules, type OpenReplay, type Prompt, type Reply } from "@/engine";
import { UsageError } from "../errors";
import { resolveBots } from "../local/bots";
import { gameOfReplay } from "../local/games";
import { untilInterrupted } from "../local/interruption";
import { attachmentFor } from "./debuggers";
import { describeFindings } from "./describe";
import { fetchReplay } from "./fetch-replay";
import { differs, type Exchange, findingsOf } from "./findings";
import type { ReproFlags } from "./flags";
import { prompt } from "./prompt";
import { chooseSeat, nameOfSeat } from "./seat";
import { UnhurriedBot } from "./unhurried-bot";

/** A turn on which a seat was asked, and what it replied. */
interface Cue {
  turn: number;
  asked: Prompt;
  recorded: Reply;
}

interface Script {
  cues: readonly Cue[];
  /** The one before which the user is waited for. */
  heldCue: Cue | undefined;
  keepGoing: boolean;
}

export async function repro(place: string, typed: string, flags: ReproFlags): Promise<void> {
  const opened = await fetchReplay(place);
  const { game, replay } = opened;
  const local = at(await resolveBots(await gameOfReplay(replay), [typed], replay.league), 0);
  const seat = await chooseSeat(replay, local.name, flags.seat);
  const cues = cuesOf(opened, seat);
  const heldCue = cueToWaitAt(cues, flags);
  const attachment = attachmentFor(local.program);
  const { memoryMb } = leagueRules(game, replay.league).limits;

  await untilInterrupted(async (signal) => {
    const bot = await UnhurriedBot.start(local, memoryMb, heldCue && attachment.env);
    console.error(
      `${local.name} is process ${bot.pid}, with the input of ${nameOfSeat(replay, seat)} (seat ${seat}).`,
    );
    console.error(heldCue ? attachment.advice(bot.pid) : "To attach a debugger, add --wait.");
    const script = { cues, heldCue, keepGoing: flags.keepGoing ?? false };
    const exchanges = await feed(bot, script, signal).finally(() => bot.stop());
    const findings = findingsOf(seat, exchanges);
    const fault = replay.result.faults[seat] ?? null;
    console.log(flags.json ? JSON.stringify(findings) : `\n${describeFindings(findings, fault)}`);
  });
}

async function feed(
  bot: UnhurriedBot,
  { cues, heldCue, keepGoing }: Script,
  signal: AbortSignal,
): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (const cue of cues) {
    const { turn, asked, recorded } = cue;
    if (cue === heldCue) await prompt(`Press Enter to send turn ${turn}.\n`, signal);
    signal.throwIfAborted();
    const actual = await bot.ask(asked, turn, signal);
    const exchange = { turn, input: asked.input, recorded, actual };
    exchanges.push(exchange);
    if (actual.fault || (differs(exchange) && !keepGoing)) break;
  }
  return exchanges;
}

function cuesOf({ prompts, replay }: OpenReplay, seat: number): Cue[] {
  return prompts.flatMap((ofTurn, index) => {
    const asked = ofTurn.find((each) => each.seat === seat);
    const recorded = replay.turns[index]?.[seat];
    return asked && recorded ? { turn: index + 1, asked, recorded } : [];
  });
}

/** Where turns alternate, a wait for the opponent's turn is one for the bot's next. */
function cueToWaitAt(cues: readonly Cue[], { wait, waitAt }: ReproFlags): Cue | undefined {
  if (waitAt === undefined) return wait ? cues[0] : undefined;
  const cue = cues.find(({ turn }) => turn >= waitAt);
  if (!cue) throw new UsageError(`This seat gets no input on turn ${waitAt} or after it.`);
  return cue;
}
