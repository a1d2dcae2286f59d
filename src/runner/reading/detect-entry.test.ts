import { expect, test } from "vitest";
import { entryCandidates } from "./detect-entry";

test.each([
  ["c", "static int x;\nint\nmain(void) {}", "/* main() is elsewhere */"],
  ["csharp", "class A { static async Task Main() {} }", "class B { void Maintain() {} }"],
  ["go", "package main\nfunc main() {}", "package main\nfunc mainLoop() {}"],
  ["java", "class A { public static void main(String[] a) {} }", "class B { int main; }"],
  ["rust", "mod bot;\nfn main() {}", "// fn main() {}"],
])("in %s, a main function beats a usual name", (language, start, library) => {
  const files = [
    { path: "bot.x", language, text: library },
    { path: "miner.x", language, text: start },
  ];
  expect(entryCandidates(files, []).map(({ path }) => path)).toEqual(["miner.x"]);
});
