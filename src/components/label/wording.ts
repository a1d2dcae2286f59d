/** "v3", or "v3 “Wider beam”" for a reader who is told its name. */
export function versionTitle({ version, name }: { version: number; name?: string | null }): string {
  return name ? `v${version} “${name}”` : `v${version}`;
}
