import { beforeEach, expect, test } from "vitest";
import { warningsOf } from "@/runner/builds/cache";
import { errorsFirst } from "@/runner/toolchains/gcc";
import { build, converse, needLanguage, program } from "../runner/harness";

beforeEach((context) => needLanguage(context, "cpp"));

const SAYS = (include, word) =>
  `#include <stdio.h>\n#include ${include}\nint main() { puts(${word}); }`;

test.for([
  [
    "CMake's src and include folders",
    "cpp",
    {
      "src/main.cpp": SAYS('"game/word.hpp"', "word()"),
      "src/word.cpp": `#include <game/word.hpp>\nconst char* word() { return "found"; }`,
      "include/game/word.hpp": "const char* word();",
      "CMakeLists.txt":
        "add_executable(bot src/main.cpp src/word.cpp)\nexecute_process(COMMAND false)",
    },
  ],
  [
    "a header that has a standard one's name",
    "c",
    {
      "src/main.c": `#include <time.h>\n${SAYS('"word.h"', 'clock() + 1 ? WORD : ""')}`,
      "util/word.h": '#define WORD "found"',
      "util/time.h": "#error not this one",
    },
  ],
  [
    "a Makefile's macros, but for those under a condition",
    "c",
    {
      "main.c": `#if LEVEL != 2 || defined(DEBUG)\n#error\n#endif\n${SAYS("<math.h>", '"found"')}`,
      Makefile:
        "CFLAGS := -O2 \\\r\n  -DLEVEL=2\r\nifdef CHECK\nCFLAGS += -DDEBUG\nendif\ndebug: CFLAGS += -DDEBUG",
    },
  ],
  [
    "CMake's macros, standard and list of files",
    "cpp",
    {
      "main.cpp": `static_assert(__cplusplus > 202002L && LEVEL == 2);\n${SAYS("<cmath>", '"found"')}`,
      "abandoned.cpp": "this does not build",
      "CMakeLists.txt": `set(CMAKE_CXX_STANDARD 23)\nadd_executable(bot main.cpp) # abandoned.cpp
        target_compile_definitions(bot PRIVATE LEVEL=2)`,
    },
  ],
  [
    "a file that is included by way of one with any name",
    "c",
    {
      "main.c": SAYS('"parts.inc"', "word()"),
      "parts.inc": '#include "word.c"',
      "word.c": 'char *word(void) { return "found"; }',
    },
  ],
  [
    "C files in a C++ project",
    "cpp",
    {
      "main.cpp": `extern "C" char *word(void);\n${SAYS("<cmath>", "word()")}`,
      "word.c": `char *word(void) { void *new = "found"; return new; }`,
    },
  ],
  [
    "old C, which keeps a pointer in an int",
    "c",
    {
      "bot.c": `char *malloc(); int place; main() { place = malloc(9); strcpy((char *)(long)place, "found"); puts((char *)(long)place); }`,
      "shared.c": "int place;",
    },
  ],
  [
    "a narrowing that g++ refuses by default",
    "cpp",
    { "bot.cpp": `char bytes[] = {200};\n${SAYS("<cmath>", '"found"')}` },
  ],
])("%s", async ([_what, language, files]) => {
  expect(await converse(program(language, files))).toMatchObject({ lines: ["found"] });
  expect((await build(program(language, files))).log).toBeUndefined();
});

test.runIf(process.arch === "x64")("a target pragma may come before the includes", async () => {
  const bot = program(
    "cpp",
    `#pragma GCC target("popcnt")
    #ifndef _ALLOCATOR_H
    #error GCC 13 needs std::allocator before the pragma
    #endif
    #include <string>
    #include <vector>
    int main() { std::vector<std::string> words(1); }`,
  );
  expect((await build(bot)).log).toBeUndefined();
});

const NO_RETURN = `#include <cstdio>
int risky(int n) { int values[2]; return values[5] / 0; }
int note() { puts("found"); }
int main() { puts("found"); }`;

test("a missing return is an error on its line, ahead of the warnings", async () => {
  const { ok, log } = await build(program("cpp", NO_RETURN));
  expect(ok).toBe(false);
  expect(log).toMatch(
    /^bot\.cpp: In function .int note[\s\S]*:3:\d+: error: no return[\s\S]*:2:\d+: warning: division/,
  );
});

test("a bot that was accepted with a missing return plays on, but is refused if sent again", async () => {
  const bot = program("cpp", `${NO_RETURN} // of an earlier release`);
  expect((await converse(bot)).lines).toEqual(["found"]);
  expect((await build(bot)).ok).toBe(false);
});

test("a flood of warnings does not crowd an error out of the log", async () => {
  const warnings = Array.from({ length: 300 }, (_, n) => `int f${n}() { return ${n} / 0; }\n`);
  const { log } = await build(program("c", `${warnings.join("")}int main() { return missing; }`));
  expect(log).toMatch(/^.*\nbot\.c:301:\d+: error: [\s\S]*cut at 16 KB/);
});

test("a build that succeeds keeps its warnings", async () => {
  const code = `#include <stdio.h>\n#include <stdlib.h>\nint main() {\n  printf("%s", 1);\n  system("cls");\n}`;
  const warnings = warningsOf((await build(program("c", code))).build);
  expect(warnings).toMatch(
    /bot\.c:4:\d+: warning: format[\s\S]*bot\.c:5: warning: system\(\) will fail/,
  );
});

test("a project whose paths can't fit a command is refused, and is no failure of ours", async () => {
  const parts = Array.from({ length: 499 }, (_, n) => [`${"'".repeat(200)}${n}.c`, ""]);
  const bot = program("c", { "main.c": "int main() {}", ...Object.fromEntries(parts) });
  expect((await build(bot)).log).toContain("too many parts");
});

test("the linker's complaint counts as an error", () => {
  const warning = "bot.c: In function ‘main’:\nbot.c:1:2: warning: odd\n    1 | code\n";
  const error =
    "/usr/bin/ld: bot.o: in function `main':\nbot.c:(.text+0x5): undefined reference to `f'";
  expect(errorsFirst(warning + error)).toBe(`${error}\n${warning}`);
});
