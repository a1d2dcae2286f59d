import type { StderrEntry } from "@/engine";

const TURN_BYTES = 2 * 1024;
const MATCH_BYTES = 128 * 1024;
const CUT = "[…]";
const GAP = "[Some turns are left out here: a match keeps 128 KB of stderr.]\n";

/** The end of some UTF-8 text, marked if it was cut, in at most `TURN_BYTES`. */
function endOf(bytes: Buffer): string {
  // Bytes that are not UTF-8 grow when decoded, so the text is measured after that.
  const valid = Buffer.from(bytes.toString());
  if (valid.length <= TURN_BYTES) return valid.toString();
  const kept = valid.subarray(Buffer.byteLength(CUT) - TURN_BYTES).toString();
  return CUT + kept.replace(/^\uFFFD+/, "");
}

/** Keeps the end of each turn's stderr, for a match's first turns and its last, where a crash is. */
export class StderrLog {
  readonly #first: StderrEntry[] = [];
  readonly #last: StderrEntry[] = [];
  #bytes = GAP.length;
  #gapTurn: number | undefined;
  #turn = 1;
  #current: Buffer | undefined;

  /** The end of what came since the turn began. */
  get recent(): string {
    return this.#current?.toString() ?? "";
  }

  add(chunk: Buffer): void {
    // More than is kept, so that a long stack trace does not hide its cause from `recent`.
    const window = -4 * TURN_BYTES;
    const parts = this.#current
      ? [this.#current, chunk.subarray(window)]
      : [chunk.subarray(window)];
    this.#current = Buffer.concat(parts).subarray(window);
  }

  startTurn(turn: number): void {
    this.#store();
    this.#turn = turn;
  }

  finish(): StderrEntry[] {
    this.#store();
    const gap = this.#gapTurn === undefined ? [] : [{ turn: this.#gapTurn, text: GAP }];
    return [...this.#first, ...gap, ...this.#last];
  }

  #store(): void {
    if (!this.#current) return;
    const entry = { turn: this.#turn, text: endOf(this.#current) };
    this.#current = undefined;
    this.#bytes += Buffer.byteLength(entry.text);
    const isEarly = this.#last.length === 0 && this.#bytes <= MATCH_BYTES / 2;
    (isEarly ? this.#first : this.#last).push(entry);
    while (this.#bytes > MATCH_BYTES) {
      const dropped = this.#last.shift();
      if (!dropped) return;
      this.#gapTurn ??= dropped.turn;
      this.#bytes -= Buffer.byteLength(dropped.text);
    }
  }
}
