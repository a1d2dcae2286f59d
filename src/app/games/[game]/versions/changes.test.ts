import { expect, test } from "vitest";
import { changesBetween, MOST_CHANGED_LINES } from "./changes";

function bot(texts) {
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    text,
    bytes: text?.length ?? 9,
  }));
  return { language: "python", entry: files[0].path, files };
}

test("a lone file is compared with a lone file, whatever their names", () => {
  const changes = changesBetween(bot({ "mine.py": "a\nb\nc" }), bot({ "bot.py": "new\na\nc" }));
  const lines = changes[0].hunks[0].map(({ sign, number, text }) => `${number}${sign}${text}`);
  expect(changes).toHaveLength(1);
  expect(lines).toEqual(["1+new", "2 a", "2-b", "3 c"]);
});

test("several files are matched by path, and those that are the same are left out", () => {
  const older = bot({ "bot.py": "a\n", "gone.py": "b\n", "same.py": "c\n" });
  const newer = bot({ "bot.py": "A\n", "same.py": "c\n", "empty.py": "", weights: null });
  expect(changesBetween(older, newer)).toMatchObject([
    { path: "bot.py", kind: "changed" },
    { path: "empty.py", kind: "added", hunks: [] },
    { path: "gone.py", kind: "removed", hunks: [[{ sign: "-", number: 1, text: "b" }]] },
    { path: "weights", kind: "added", hunks: "not-text" },
  ]);
});

test("a file with too many changes is named, and not searched for ever", () => {
  const rewritten = bot({ "bot.py": "b\n".repeat(MOST_CHANGED_LINES + 1) });
  expect(changesBetween(bot({ "bot.py": "a\n" }), rewritten)[0].hunks).toBe("too-many");
});
