import { isTagged, type ReportedValues, ValueCollector } from "@/engine";

/** What both tags end in. */
const MARK = Buffer.from("DATA]");
const LINE_FEED = 10;
const LONGEST_LINE = 1024;
const MOST_LINES_A_TURN = 1000;
const NOTHING = Buffer.alloc(0);

/**
 * Picks the tagged lines out of all of a bot's stderr, before `StderrLog` cuts it. Other lines are
 * searched but never decoded or kept, so a flood costs little.
 */
export class ValueLines {
  readonly #collector = new ValueCollector();
  #turn = 1;
  #linesThisTurn = 0;
  /** The start of a line whose end has not come, and the turn on which it began. */
  #open = NOTHING;
  #openedOn = 1;

  startTurn(turn: number): void {
    this.#turn = turn;
    this.#linesThisTurn = 0;
  }

  add(chunk: Buffer): void {
    const firstEnd = chunk.indexOf(LINE_FEED);
    if (firstEnd < 0) {
      this.#extendOpenLine(chunk);
      return;
    }
    const lastEnd = chunk.lastIndexOf(LINE_FEED);
    this.#extendOpenLine(chunk.subarray(0, firstEnd));
    this.#closeOpenLine();
    this.#search(chunk.subarray(firstEnd, lastEnd + 1));
    this.#extendOpenLine(chunk.subarray(lastEnd + 1));
  }

  finish(): ReportedValues {
    this.#closeOpenLine();
    return this.#collector.finish();
  }

  #extendOpenLine(part: Buffer): void {
    if (this.#open.length === 0) this.#openedOn = this.#turn;
    // One byte more than a line may have tells that it was too long.
    const length = Math.min(this.#open.length + part.length, LONGEST_LINE + 1);
    if (length > this.#open.length) this.#open = Buffer.concat([this.#open, part], length);
  }

  #closeOpenLine(): void {
    if (this.#open.includes(MARK)) this.#take(this.#open, this.#openedOn);
    this.#open = NOTHING;
  }

  /** `lines` starts and ends with a line feed. */
  #search(lines: Buffer): void {
    let end = 0;
    while (this.#linesThisTurn <= MOST_LINES_A_TURN) {
      const mark = lines.indexOf(MARK, end);
      if (mark < 0) return;
      end = lines.indexOf(LINE_FEED, mark);
      this.#take(lines.subarray(lines.lastIndexOf(LINE_FEED, mark) + 1, end), this.#turn);
    }
  }

  #take(bytes: Buffer, turn: number): void {
    const collector = this.#collector;
    if (++this.#linesThisTurn > MOST_LINES_A_TURN) {
      collector.warn(
        `printed over ${MOST_LINES_A_TURN} lines of values on turn ${this.#turn}. The rest of such a turn's values are left out.`,
      );
      return;
    }
    const line = bytes.toString("utf8", 0, LONGEST_LINE);
    if (bytes.length <= LONGEST_LINE) collector.read(line, turn);
    else if (isTagged(line)) {
      collector.warn(
        `printed a value in a line of over ${LONGEST_LINE} bytes on turn ${turn}. Such lines are left out.`,
      );
    }
  }
}
