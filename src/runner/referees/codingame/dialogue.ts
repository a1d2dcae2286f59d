import { quote, type RefereeSetup } from "@/engine";
import { HIGHEST_LEVEL } from "../limits";
import { RefereeFailure } from "../referee-process";
import { block, parameter, readBlocks, type Speaker } from "./blocks";
import { type Frame, frameOf, type Request } from "./frames";
import { MARKS } from "./launcher";

/** A launcher that is ready to play one match. */
export interface Line {
  process: Speaker;
  /** `isOver` says that the match was played to its scores. */
  close(isOver: boolean): Promise<void>;
}

/** A request, and what the jar was told of it. */
export interface Exchange {
  request: Request;
  /** As the replay counts them. */
  turn: number;
  /** Undefined for a bot that failed to answer, which a jar knows only as a timeout. */
  answer?: { lines: string[]; ms: number };
  /** The next key frame, which tells what came of it. */
  outcome?: Frame;
}

/** CodinGame reads no more than this either, so no game is ready for it. */
const LONGEST_LINE = 10_000;

function levelOf({ options: { level = HIGHEST_LEVEL } }: RefereeSetup): number {
  const number = Number(level);
  if (Number.isInteger(number) && number >= 1 && number <= HIGHEST_LEVEL) return number;
  const given = quote(String(level));
  throw new RefereeFailure(`A jar's level is from 1 to ${HIGHEST_LEVEL}, not ${given}.`);
}

function initOf({ seats, seed, options }: RefereeSetup): string {
  const { level: _, ...parameters } = options;
  const lines = Object.entries({ ...parameters, seed }).map((pair) => parameter(...pair));
  return block("INIT", [String(seats), ...lines]);
}

/** One match in the SDK's protocol. */
export class Dialogue {
  /** Whether the jar has asked for the time of each answer, as it does from SDK 4.6. */
  isTimed = false;
  seats = 0;
  level = HIGHEST_LEVEL;
  #opening = "";
  #isOver = false;
  #earlierMs = 0;

  constructor(
    private line: Line,
    private readonly newLine: () => Promise<Line>,
  ) {}

  get usedMs(): number {
    return this.#earlierMs + this.line.process.usedMs;
  }

  async open(setup: RefereeSetup): Promise<Frame> {
    this.seats = setup.seats;
    this.level = levelOf(setup);
    this.#opening = `${MARKS.match}${this.level}\n${initOf(setup)}`;
    return this.#say(this.#opening);
  }

  /** Goes back to the first frame, in another JVM. */
  async startOver(): Promise<Frame> {
    this.#earlierMs = this.usedMs;
    await this.line.close(false);
    this.#isOver = false;
    this.line = await this.newLine();
    return this.#say(this.#opening);
  }

  reply(answer: Exchange["answer"]): Promise<Frame> {
    if (!answer) return this.#say(block("SET_PLAYER_TIMEOUT"));
    const time = this.isTimed ? [String(answer.ms)] : [];
    const lines = answer.lines.map((line) => line.slice(0, LONGEST_LINE));
    return this.#say(block("SET_PLAYER_OUTPUT", [...time, ...lines]));
  }

  /** The problem follows "The referee". */
  failure(problem: string): Promise<RefereeFailure> {
    this.#isOver = false;
    return this.line.process.failure(problem);
  }

  close(): Promise<void> {
    return this.line.close(this.#isOver);
  }

  async #say(text: string): Promise<Frame> {
    const { process } = this.line;
    process.send(text + block("GET_GAME_INFO"));
    const blocks = await readBlocks(process);
    this.isTimed ||= blocks.has("MONITORING");
    const frame = frameOf(blocks, this.seats);
    if (!frame.ok) throw await this.failure(frame.message);
    this.#isOver = frame.value.scores !== undefined;
    return frame.value;
  }
}
