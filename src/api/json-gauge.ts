const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LAST_ASCII = 0x7f;

/**
 * Tells how slow some JSON would be to parse, as its bytes arrive. Its length does not: 30 MB of
 * base64 take a hundredth of the time of 30 MB of `{},`.
 */
export class JsonGauge {
  /** The bytes outside strings, which bound the number of values. */
  structure = 0;
  /** The escapes in strings, and their bytes outside ASCII. */
  awkward = 0;
  #isInString = false;
  #isEscaped = false;

  add(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] as number;
      if (!this.#isInString) {
        this.structure++;
        this.#isInString = byte === QUOTE;
      } else if (this.#isEscaped) {
        this.#isEscaped = false;
      } else if (byte === QUOTE) {
        this.#isInString = false;
      } else if (byte === BACKSLASH || byte > LAST_ASCII) {
        this.awkward++;
        this.#isEscaped = byte === BACKSLASH;
      }
    }
  }
}
