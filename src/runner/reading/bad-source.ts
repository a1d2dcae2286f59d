/** Ends the reading of a source from any depth. It leaves this folder only as a value. */
export class BadSource extends Error {
  constructor(
    message: string,
    /** The candidates, when the entry file is ambiguous. */
    readonly entries?: string[],
  ) {
    super(message);
  }
}
