/** How React (by number) and the browsers word an answer that broke off. It has no other mark. */
const LOST_CONNECTION = /React error #412|network|failed to fetch|load failed|input stream/i;

export function isLostConnection({ message }: Error): boolean {
  return LOST_CONNECTION.test(message);
}

export async function isServerUp(): Promise<boolean> {
  const response = await fetch("/api/health").catch(() => null);
  return response?.ok ?? false;
}
