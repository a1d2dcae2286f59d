/** A browser that blocks storage throws on any use of it, and then nothing is remembered. */
export function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
