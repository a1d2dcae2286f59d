export const GAME = "tron";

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
