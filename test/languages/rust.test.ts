import { beforeEach, expect, test } from "vitest";
import { warningsOf } from "@/runner/builds/cache";
import { findToolchain } from "@/runner/languages";
import { isAtLeast } from "@/runner/toolchains/search";
import { build, converse, needLanguage, program } from "../runner/harness";

beforeEach((context) => needLanguage(context, "rust"));

const cargo = (more) => `[package]\nname = "my-bot"\nversion = "0.1.0"\n${more}`;
const says = (word) => `fn main() { println!("{}", ${word}); }`;

/** Each builds in its own edition alone. */
const IN_2018 = says(`{ let [word] = ["found"]; *[word].into_iter().next().unwrap() as &str }`);
const IN_2024 = says(`if let Some(n) = Some(2) && n > 1 { "found" } else { "" }`);

async function expectToPlay(files) {
  expect((await build(program("rust", files))).log).toBeUndefined();
  expect((await converse(program("rust", files))).lines).toEqual(["found"]);
}

test("a lone file of 2018 builds", () => expectToPlay(IN_2018));

test("a lone file of 2024 builds, and so does a project that asks for it", async ({ skip }) => {
  const { version } = await findToolchain("rust");
  skip(!isAtLeast(version, "rustc 1.88"), "It has no let chains.");
  await expectToPlay(IN_2024);
  await expectToPlay({ "src/main.rs": IN_2024, "Cargo.toml": cargo('edition = "2024"') });
});

test("a project is held to its own edition", async () => {
  const files = { "src/main.rs": IN_2018, "Cargo.toml": cargo('edition = "2021"') };
  expect((await build(program("rust", files))).log).toMatch(/^error[\s\S]*src\/main\.rs:1/);
});

test("a project uses its own lib.rs and default features, and its build script is not run", async () => {
  const files = {
    "src/main.rs": says("my_bot::WORD"),
    "src/lib.rs": `#[cfg(feature = "fast")] pub const WORD: &str = "found";`,
    "build.rs": "fn main() { panic!() }",
    "Cargo.toml": cargo('edition = "2021"\n[features]\ndefault = ["fast"]\nfast = []'),
  };
  await expectToPlay(files);
  expect(warningsOf((await build(program("rust", files))).build)).toContain("build.rs is not run");
});

test("a workspace's members use each other, in the workspace's edition", () =>
  expectToPlay({
    "bot/src/main.rs": `use words::WORD;\n${IN_2018.replace('"found"', "WORD")}`,
    "bot/Cargo.toml": cargo(
      'edition.workspace = true\n[dependencies]\nwords = { path = "../words/" }',
    ),
    "words/code.rs": `pub const WORD: &str = "found";`,
    "words/Cargo.toml": '[package]\nname = "words"\n[lib]\npath = "code.rs"',
    "Cargo.toml": '[workspace]\nmembers = ["bot", "words"]\n[workspace.package]\nedition = "2018"',
  }));

test("a broken manifest is refused with its line, but a bot that was accepted plays on", async () => {
  const bot = program("rust", {
    "src/main.rs": says('"found"'),
    "Cargo.toml": "[package]\nname =",
  });
  expect((await build(bot)).log).toMatch(/^Cargo\.toml can't be read[\s\S]*2: +name/);
  expect((await converse(bot)).lines).toEqual(["found"]);
});

test("the bot's own rand, and the standard time, are not taken for libraries", () =>
  expectToPlay(`mod rand { pub const WORD: &str = "found"; }
    use rand::WORD; use std::time;
    ${says("{ time::Instant::now(); WORD }")}`));

test("rand is there where the system has it, and another version of it is pointed out", async () => {
  const { libraries } = await findToolchain("rust");
  const bot = program("rust", {
    "src/main.rs": `use rand::prelude::*;\n${says("SmallRng::seed_from_u64(1).next_u32() > 0")}`,
    "Cargo.toml": cargo('edition = "2021"\n[dependencies]\nrand = "0.3"'),
  });
  const built = await build(bot);
  if (!process.env.CI && !libraries.some((name) => name.startsWith("rand "))) {
    expect(built.log).toContain('"rand" is neither');
    return;
  }
  expect(warningsOf(built.build)).toMatch(/asks for rand 0\.3, and the one here is 0\.\d+/);
  expect((await converse(bot)).lines).toEqual(["true"]);
});
