export const UNREAD_LIMIT_KB = 64;

/** Every answer is stored in a replay, so a match's answers together have a limit as well. */
export const ANSWERS_LIMIT = { spareKb: 256, bytesPerLine: 512 };

const NEWLINE = 10;
const LONGEST_PARTIAL = 500;
const NOTHING = Buffer.alloc(0);

/** What a bot has printed and the game has not yet taken. */
export class StdoutBuffer {
  #unread: Buffer = NOTHING;
  #lines = 0;
  #hasOverflowed = false;
  #allowedBytes = ANSWERS_LIMIT.spareKb * 1024;

  get lines(): number {
    return this.#lines;
  }

  get hasOverflowed(): boolean {
    return this.#hasOverflowed;
  }

  get endsMidLine(): boolean {
    return this.#unread.length > 0 && this.#unread.at(-1) !== NEWLINE;
  }

  /** The start of what is unread, to show beside a fault. */
  get partial(): string {
    return this.#unread.toString("utf8", 0, LONGEST_PARTIAL);
  }

  add(chunk: Buffer): void {
    if (this.#hasOverflowed) return;
    this.#unread = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
    this.#hasOverflowed = this.#unread.length > UNREAD_LIMIT_KB * 1024;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) {
      this.#lines++;
    }
  }

  hasMoreThan(lines: number): boolean {
    return this.#lines > lines || (this.#lines === lines && this.endsMidLine);
  }

  holdsJust(lines: number): boolean {
    return this.#lines === lines && !this.endsMidLine;
  }

  /** Whether so many whole lines are there, and are within the limit by themselves. */
  holdsAnswer(count: number): boolean {
    return this.#lines >= count && this.#endOf(count) <= UNREAD_LIMIT_KB * 1024;
  }

  isTooWordy(count: number): boolean {
    const allowed = this.#allowedBytes + count * ANSWERS_LIMIT.bytesPerLine;
    return this.#lines >= count && this.#endOf(count) > allowed;
  }

  #endOf(count: number): number {
    let end = 0;
    for (let line = 0; line < count; line++) end = this.#unread.indexOf(NEWLINE, end) + 1;
    return end;
  }

  /** Takes whole lines, which must be there, and leaves the rest for the next turn. */
  take(count: number): string[] {
    const end = this.#endOf(count);
    this.#allowedBytes += count * ANSWERS_LIMIT.bytesPerLine - end;
    const lines = this.#unread.toString("utf8", 0, end).split(/\r?\n/, count);
    this.#unread = end === this.#unread.length ? NOTHING : this.#unread.subarray(end);
    this.#lines -= count;
    return lines;
  }
}
