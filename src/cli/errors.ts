/** The command was called wrongly. It exits with status 2. */
export class UsageError extends Error {}

/** The call was right, but the command could not do its job. It exits with status 1. */
export class CommandError extends Error {}
