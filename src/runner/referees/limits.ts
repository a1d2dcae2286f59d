const MB = 2 ** 20;

/** What a pack's referee may use. docs/referees.md lists these too. */
export const REFEREE_LIMITS = {
  /** For each message, on the wall clock. The first may take twice as long. */
  messageSeconds: 10,
  /** For all of a match's messages together. */
  matchSeconds: 300,
  memoryMb: 1024,
  messageBytes: MB,
  /** All that it prints in a match, which is about what a replay records. */
  matchBytes: 8 * MB,
  turns: 10_000,
  /** For one of a bot's answers. */
  answerLines: 1000,
  answerMs: 60_000,
};

/** Of a CodinGame jar's rules. It is the highest that CodinGame's own runner allows. */
export const HIGHEST_LEVEL = 19;
