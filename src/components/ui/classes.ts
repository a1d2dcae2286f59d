/** Joins class names, leaving out those that a condition has turned off. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
