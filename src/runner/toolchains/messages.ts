/** Splits a log before each line that matches `start`, and moves the warnings behind the rest. */
export function warningsLast(log: string, start: RegExp, warning: RegExp): string {
  const messages = `${log.trimEnd()}\n`.split(new RegExp(`^(?=${start.source})`, "m"));
  return joinWarningsLast(messages, warning);
}

export function joinWarningsLast(messages: string[], warning: RegExp): string {
  const isWarning = (message: string): boolean => warning.test(message);
  return [...messages.filter((each) => !isWarning(each)), ...messages.filter(isWarning)].join("");
}
