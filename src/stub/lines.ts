/** A mistake in a stub, worded for its author. */
export class BadStub extends Error {}

/** Whatever some language would take for the end of a line, or refuse in a source. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF]/gu;

/** A stub's text, to be taken by the word or by the line. */
export class Lines {
  /** What is left of the current line. */
  #rest = "";
  #number = 0;
  readonly #lines: string[];

  constructor(text: string) {
    this.#lines = text.split(/\r\n?|\n/).map((line) => line.replace(UNSAFE, " ").trim());
  }

  /** The line after the current one, if there is one. */
  get coming(): string | undefined {
    return this.#lines[this.#number];
  }

  /** Empty at the end of the stub. A loop's command may be on the next line, so this goes on there. */
  takeWord(): string {
    while (this.#rest === "" && this.coming !== undefined) this.#rest = this.takeLine();
    const [word = ""] = this.#rest.split(/\s/, 1);
    this.#rest = this.#rest.slice(word.length).trimStart();
    return word;
  }

  takeRest(): string {
    const rest = this.#rest;
    this.#rest = "";
    return rest;
  }

  takeLine(): string {
    return this.#lines[this.#number++] ?? "";
  }

  mistake(problem: string): BadStub {
    const number = this.#lines.slice(0, this.#number).findLastIndex(Boolean) + 1;
    return new BadStub(`Line ${number}: ${problem}`);
  }
}
