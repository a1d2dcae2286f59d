import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { languageOf } from "@/runner/languages";
import { build, converse, needLanguage, program } from "../runner/harness";
import { folderWith } from "../support/folder-with";

beforeEach((context) => needLanguage(context, "kotlin"));

test("a Gradle project builds with its resources, and without its scripts or tests", async () => {
  const bot = program("kotlin", {
    "src/main/kotlin/org/bots/Main.kt": `@file:JvmName("Miner")
      package org.bots
      fun main() = println(org.bots.words.start() + ClassLoader.getSystemResource("end.txt").readText())`,
    "src/main/kotlin/org/bots/words/Words.kt": `package org.bots.words
      fun start() = object {}.javaClass.getResource("/start.txt")!!.readText()`,
    "src/main/kotlin/org/bots/Trial.kt": "package org.bots\nfun main() = missing()",
    "src/main/resources/start.txt": "fou",
    "src/main/resources/end.txt": "nd",
    "src/test/kotlin/WordsTest.kt": "import org.junit.Test",
    "buildSrc/src/main/kotlin/Versions.kt": "import org.gradle.api.Project",
    "build.gradle.kts": `error("never run")`,
  });
  expect(await converse(bot)).toMatchObject({ lines: ["found"] });
});

test("a bot may start in the object Player, whatever else has a main, and run many threads", async () => {
  const bot = program(
    "kotlin",
    `class Alpha { companion object { @JvmStatic fun main(args: Array<String>) {} } }
    object Player {
      @JvmStatic fun main(args: Array<String>) {
        val threads = List(20) { kotlin.concurrent.thread(isDaemon = true) { Thread.sleep(60_000) } }
        println(threads.count { it.isAlive })
      }
    }`,
  );
  expect(await converse(bot)).toMatchObject({ lines: ["20"] });
});

test("a file with no main is refused", async () => {
  const { log } = await build(program("kotlin", "// fun main() {}\nfun play() = 1"));
  expect(log).toMatch(/^Player\.kt:1:1: error: a bot needs a fun main\(\)/);
});

test("a misspelt import is not taken for a missing library", async () => {
  const { log } = await build(program("kotlin", "import kotlin.math.abz\nfun main() {}"));
  expect(log).toContain("abz");
  expect(log).not.toContain("is neither");
});

test("a full heap is a memory fault", async () => {
  const bot = program("kotlin", "fun main() = println(ByteArray(1 shl 30).size)");
  expect((await converse(bot, [{}], { memoryMb: 64 })).fault.kind).toBe("memory");
});

test.for([
  [
    "JetBrains' zip",
    "bin/kotlinc",
    { "build.txt": "2.1.0-release-394", "lib/kotlin-compiler.jar": "" },
  ],
  [
    "conda's package",
    "libexec/kotlin/bin/kotlinc",
    {
      "conda-meta/kotlin-2.1.0-h267e887_0.json": "{}",
      "libexec/kotlin/lib/kotlin-compiler.jar": "",
    },
  ],
])(
  "the version of %s is read from its files, and an old one is passed over",
  async ([, kotlinc, files]) => {
    const old = installed("bin/kotlinc", { "build.txt": "1.3.31", "lib/kotlin-compiler.jar": "" });
    vi.stubEnv("PATH", [old, installed(kotlinc, files), process.env.PATH].join(":"));
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await languageOf("kotlin").find()).version).toMatch(/^Kotlin 2\.1\.0 on Java/);
  },
);

/** Gives the folder of a kotlinc that can't be started. */
function installed(kotlinc, files) {
  const program = path.join(folderWith({ ...files, [kotlinc]: "" }), kotlinc);
  fs.chmodSync(program, 0o755);
  return path.dirname(program);
}
