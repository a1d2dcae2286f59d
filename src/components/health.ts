export async function isServerUp(): Promise<boolean> {
  const response = await fetch("/api/health").catch(() => null);
  return response?.ok ?? false;
}
