export const GAME = "tron";
export const RANKING_MATCHES = 6;

/** Leaves only one ladder running, with short rankings and no matches among its house bots. */
export const QUICKEN = `
  update ladders set is_paused = (slug != '${GAME}'), ranking_matches = ${RANKING_MATCHES};
  update submissions set stage = 'ranked', ranking_owed = 0 where stage = 'ranking'`;

/** Steps aside and then back into its own trail: a quick loss, and no fault. */
export function quickBot(name) {
  const source = `# ${name}
row, column = map(int, input().split())
input()
input()
print(row, column + (1 if column < 50 else -1), flush=True)
input()
print(row, column, flush=True)
input()
`;
  return { language: "python", source };
}
