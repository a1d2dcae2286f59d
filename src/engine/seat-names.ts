/** `$10` is no seat, and `$$1` is how a referee writes a price. */
const NAME_OR_ESCAPE = /\$(\d)(?!\d)|\$\$(?=\d)/g;

const LONGEST_TEXT = 20_000;

export function cutShort(text: string, longest = LONGEST_TEXT): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A referee's text with the name of seat 0 for `$0`, and so on. A long one is cut short. */
export function withNames(text: string, names: readonly string[], longest = LONGEST_TEXT): string {
  // Names past the cut are not spelled out, or a small file could fill the memory with them.
  let room = longest;
  const named = cutShort(text, longest).replace(NAME_OR_ESCAPE, (found, seat?: string) => {
    if (seat === undefined) return "$";
    if (room < 0) return "";
    const name = names[Number(seat)] ?? found;
    room -= name.length;
    return name;
  });
  return cutShort(named, longest);
}

export function namesAPlayer(text: string, seats: number): boolean {
  return [...text.matchAll(NAME_OR_ESCAPE)].some(([, seat]) => Number(seat) < seats);
}
