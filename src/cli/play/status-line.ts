const BAR_CELLS = 24;
const CLEAR_LINE = "\r\u001b[K";

/** Shows a passing line on stderr, if that is a terminal. Empty text wipes it. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  // A line that wrapped could not be wiped. A terminal that tells no width reports 0.
  const columns = process.stderr.columns || 80;
  process.stderr.write(CLEAR_LINE + text.slice(0, columns - 1));
}

export function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_CELLS * done) / total);
  return `${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${done}/${total}`;
}

/** For a long run. A log has no bar to watch, so it gets a line for each tenth. */
export function showProgress(before: number, done: number, total: number, text: string): void {
  const tenths = (count: number): number => Math.floor((10 * count) / total);
  if (process.stderr.isTTY) showStatus(`${progressBar(done, total)}  ${text}`);
  else if (tenths(done) > tenths(before)) console.error(`${done}/${total}  ${text}`);
}
