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
  /** Whether a backslash stands before a character outside ASCII, which JSON does not allow. */
  hasBadEscape = false;
  private place: "outside" | "string" | "escape" = "outside";

  add(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] as number;
      const isOrdinary = byte !== QUOTE && byte !== BACKSLASH && byte <= LAST_ASCII;
      if (!isOrdinary || this.place !== "string") this.step(byte);
    }
  }

  private step(byte: number): void {
    if (this.place === "outside") {
      this.structure++;
      if (byte === QUOTE) this.place = "string";
    } else if (this.place === "escape") {
      this.hasBadEscape ||= byte > LAST_ASCII;
      this.place = "string";
    } else if (byte === QUOTE) {
      this.place = "outside";
    } else {
      this.awkward++;
      if (byte === BACKSLASH) this.place = "escape";
    }
  }
}
