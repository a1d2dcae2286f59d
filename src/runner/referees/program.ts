import type { Referee, RefereeMessage, RefereeSetup, SeatReply } from "@/engine";
import type { Launch } from "../launch";
import { REFEREE_LIMITS as LIMITS } from "./limits";
import { parseMessage } from "./messages";
import { RefereeProcess } from "./referee-process";

const PROTOCOL = 1;
const LONGEST_LINE_SHOWN = 300;

/** A referee for the length of one match. */
export interface HiredReferee extends Referee {
  /** How long it has kept the match waiting, which stands for its processor time. */
  readonly usedMs: number;
  /** Called once, however the match ended. */
  release(): Promise<void>;
}

/** Some languages end a line at U+0085 or U+2028, and an answer must not put a referee out of step. */
function asciiLine(value: object): string {
  const escaped = JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${escaped}\n`;
}

/** A referee that speaks our own protocol: a process for each match, and a JSON object a line. */
class ProgramReferee implements HiredReferee {
  #seats = 0;
  #turns = 0;

  constructor(private readonly process: RefereeProcess) {}

  get usedMs(): number {
    return this.process.usedMs;
  }

  start({ seed, seats, league, options }: RefereeSetup): Promise<RefereeMessage> {
    this.#seats = seats;
    return this.#exchange({ protocol: PROTOCOL, seed, seats, league, options });
  }

  next(replies: SeatReply[]): Promise<RefereeMessage> {
    this.#turns += 1;
    return this.#exchange({
      replies: replies.map(({ seat, lines, fault, ms }) => ({
        seat,
        lines,
        fault: fault?.kind,
        ms,
      })),
    });
  }

  release(): Promise<void> {
    return this.process.kill();
  }

  async #exchange(said: object): Promise<RefereeMessage> {
    const { process } = this;
    process.send(asciiLine(said));
    const line = await process.readLine();
    const parsed = parseMessage(line, this.#seats);
    const problem = parsed.ok ? this.#misstep(parsed.value) : parsed.message;
    if (parsed.ok && !problem) return parsed.value;
    const shown = line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line;
    throw await process.failure(
      `${problem}\nLine ${this.#turns + 1} of its stdout: ${shown || "(empty)"}`,
    );
  }

  #misstep({ end, invalid = [] }: RefereeMessage): string | undefined {
    if (this.#turns === 0 && invalid.length > 0) return "called an answer invalid before any came.";
    if (!end && this.#turns >= LIMITS.turns) return `went past the limit of ${LIMITS.turns} turns.`;
    return undefined;
  }
}

export async function hireProgram(plan: Launch): Promise<HiredReferee> {
  return new ProgramReferee(await RefereeProcess.start(plan));
}
