import { beforeEach, expect, test } from "vitest";
import { build, converse, needLanguage, program } from "../runner/harness";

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
