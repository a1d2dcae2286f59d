export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** "1 match", "2 matches". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function formatMs(ms: number): string {
  return `${ms < 100 ? ms.toFixed(1) : formatNumber(Math.round(ms))} ms`;
}
