/**
 * How React (by number) and the browsers word an answer that broke off, and Next one that a proxy
 * gave in the server's place. They have no other mark.
 */
const LOST_CONNECTION =
  /React error #412|network|failed to fetch|load failed|input stream|unexpected response/i;

export function isLostConnection({ message }: Error): boolean {
  return LOST_CONNECTION.test(message);
}

export async function isServerUp(): Promise<boolean> {
  const response = await fetch("/api/health").catch(() => null);
  return response?.ok ?? false;
}
