import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { folderWith } from "../../../test/support/folder-with";
import { tarByCommand, tarOf } from "../../../test/support/tars";
import { zipOf } from "../../../test/support/zips";
import { sourceFromPath, sourceFromUpload } from "./index";
import { MAX_FILES, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES } from "./limits";

const BOT = "print(input())\n";
const GUARDED = 'if __name__ == "__main__":\n    run()\n';
const C_MAIN = "int main() {}\n";

const readBytes = (bytes, choice) => sourceFromUpload({ name: "bot.zip", bytes, ...choice });
const pathsOf = ({ value }) => value.files.map(({ path }) => path);
const contentOf = ({ value }, name) =>
  Buffer.from(value.files.find(({ path }) => path === name).content);
const withDataFiles = (count) => ({
  "main.py": BOT,
  ...Object.fromEntries(range(count).map((index) => [`data/${index}.txt`, "1"])),
});

describe.each([
  ["a folder", (files, choice) => sourceFromPath(folderWith(files), choice)],
  ["a zip", async (files, choice) => readBytes(await zipOf(files), choice)],
  ["a tar", async (files, choice) => readBytes(await tarOf(files), choice)],
  [
    "a .tar.gz of `.`",
    (files, choice) => readBytes(tarByCommand(folderWith(files), "-z", "."), choice),
  ],
])("in %s", (_form, read) => {
  test("wrapper folders and litter are left out", async () => {
    const reading = await read({
      "my bot/src/main.py": BOT,
      "my bot/src/lib/__init__.py": "",
      "my bot/src/main.py~": BOT,
      "my bot/src/__pycache__/main.cpython-311.pyc": "\0",
      "my bot/.git/HEAD": "ref",
      "my bot/.env": "SECRET=1",
      "my bot/node_modules/x/index.js": "x",
      "my bot/Thumbs.db": "\0",
      "__MACOSX/my bot/src/._main.py": "\0",
      ".DS_Store": "\0",
    });
    expect(pathsOf(reading)).toEqual(["lib/__init__.py", "main.py"]);
    expect(reading.value).toMatchObject({ language: "python", entry: "main.py" });
  });

  test("what build tools leave is left out", async () => {
    const reading = await read({
      "main.cpp": C_MAIN,
      "build/CMakeFiles/3.25.1/CompilerIdCXX/CMakeCXXCompilerId.cpp": C_MAIN,
      "build/CMakeCache.txt": "x",
      "dist-newstyle/cache/plan.json": "x",
      "app/build/generated/Main.java": "x",
      "app/build/libs/app.jar": "\0",
      "app/build.gradle.kts": "",
      "_build/default/main.ml": "x",
      "dune-project": "",
    });
    expect(pathsOf(reading)).toEqual(["app/build.gradle.kts", "dune-project", "main.cpp"]);
  });

  test("a player's own folders stay, though a tool would name its own alike", async () => {
    const own = [
      "_build/a.txt",
      "app/build.gradle",
      "app/build/a.txt",
      "build/resources/a.txt",
      "main.py",
    ];
    expect(pathsOf(await read(Object.fromEntries(own.map((name) => [name, BOT]))))).toEqual(own);
  });

  test("code is cleaned, and data stays byte for byte", async () => {
    const saved = Buffer.from("// \xe9\r\n", "latin1");
    const reading = await read({ "main.cpp": C_MAIN, "map.h": saved, "book.txt": saved });
    expect(contentOf(reading, "map.h").toString()).toBe("// é\n");
    expect(contentOf(reading, "book.txt")).toEqual(saved);
  });

  test("code gets an extension in lower case, and a name gets its accents joined", async () => {
    const reading = await read({ "Main.CPP": C_MAIN, "Map.H": "", "cafe\u0301.TXT": "" });
    expect(pathsOf(reading)).toEqual(["Main.cpp", "Map.H", "café.TXT"]);
    expect(reading.value.entry).toBe("Main.cpp");
  });

  test.each([
    ["the one with a main function", { "bot.cpp": "// main()", "go.cpp": C_MAIN }, "go.cpp"],
    ["the one with a usual name", { "Player.py": BOT, "train.py": GUARDED }, "Player.py"],
    ["the one that nothing imports", { "miner.py": "import bot", "bot.py": BOT }, "miner.py"],
    ["the one that imports", { "a.js": 'require("./index.js")', "index.js": "" }, "a.js"],
    ["the outer of two", { "main.py": `import bot\n${GUARDED}`, "bot.py": GUARDED }, "main.py"],
    ["the one that reads input", { "miner.py": BOT, "notes.py": "x = 1" }, "miner.py"],
    ["not a test", { "miner.py": BOT, "test_it.py": `import miner\n${GUARDED}` }, "miner.py"],
    ["not a tool in another language", { "main.cpp": C_MAIN, "plot.py": GUARDED }, "main.cpp"],
    ["in the manifest's language", { "main.c": C_MAIN, "run.py": GUARDED, Makefile: "" }, "main.c"],
    [
      "the one that the manifest names",
      { "a.c": C_MAIN, "b.c": C_MAIN, "CMakeLists.txt": "add_executable(x b.c)" },
      "b.c",
    ],
    ["not a copy further in", { "main.py": BOT, "old/main.py": BOT }, "main.py"],
  ])("the entry file is %s", async (_rule, files, entry) => {
    expect((await read(files)).value.entry).toBe(entry);
  });

  const twoBots = { "bots/v1.py": BOT, "bots/V2.cpp": C_MAIN, "bots/notes.md": "" };

  test("an entry file that is not clear is asked for, with the candidates", async () => {
    expect(await read(twoBots)).toEqual({
      ok: false,
      message: expect.stringContaining('"V2.cpp", "v1.py"'),
      entries: ["V2.cpp", "v1.py"],
    });
    expect((await read(twoBots, { entry: "v3.py" })).entries).toEqual(["V2.cpp", "v1.py"]);
  });

  test.each([
    { entry: "V2.cpp" },
    { entry: "./v2.CPP" },
    { entry: "bots\\V2.cpp" },
    { language: "cpp" },
  ])("the choice %j settles it", async (choice) => {
    expect((await read(twoBots, choice)).value).toMatchObject({ language: "cpp", entry: "V2.cpp" });
  });

  test("a link to one of the bot's files becomes a copy", async () => {
    const reading = await read({ "main.py": BOT, "a.txt": "1", "b/c.txt": { linkTo: "../a.txt" } });
    expect(contentOf(reading, "b/c.txt").toString()).toBe("1");
  });

  test("as many files and bytes as the limits allow are accepted, with litter on top", async () => {
    const files = withDataFiles(MAX_FILES - 2);
    const weights = Buffer.alloc(MAX_UNPACKED_BYTES - BOT.length - (MAX_FILES - 2));
    const reading = await read({ ...files, "weights.bin": weights, ".DS_Store": "\0" });
    expect(pathsOf(reading)).toHaveLength(MAX_FILES);
  });

  test.each([
    ["no files", {}, "no files"],
    ["no code", { "a.md": "x", "b.md": "x" }, "No file in it is source code"],
    ["an empty entry file", { "main.py": "", "a.md": "x" }, '"main.py" is empty'],
    ["a file too many", withDataFiles(MAX_FILES), "501 files, and the limit is 500"],
    [
      "too many bytes",
      { "main.py": BOT, "big.bin": Buffer.alloc(MAX_UNPACKED_BYTES) },
      'limit of 20 MB. The largest is "big.bin"',
    ],
    ["a link that climbs out", { "main.py": BOT, up: { linkTo: "../x" } }, '"up" is a link'],
    ["an absolute link", { "main.py": BOT, me: { linkTo: import.meta.filename } }, "is a link"],
    ["a link to itself", { "main.py": BOT, loop: { linkTo: "loop" } }, "is a link"],
    ["a control character in a name", { "a\x1b.py": BOT }, '"a\\u001b.py" has a control'],
    ["a very long path", { [`${"folder/".repeat(40)}a.py`]: BOT }, "limit of 255 bytes"],
  ])("%s is refused", async (_what, files, reason) => {
    expect((await read(files)).message).toContain(reason);
  });
});

describe("a zip", () => {
  /** yazl writes only sound zips, so odd ones are made by changing bytes afterwards. */
  async function zipWithName(name) {
    const standIn = "x".repeat(name.length);
    const zip = await zipOf({ "main.py": BOT, [standIn]: "1" });
    return Buffer.from(zip.toString("latin1").replaceAll(standIn, name), "latin1");
  }

  async function zipWithHeader(offset, value) {
    const zip = await zipOf({ "main.py": "#".repeat(5000) });
    zip.writeUInt16LE(value, zip.indexOf("PK\x01\x02") + offset);
    return zip;
  }

  test.each(["../evil.py", "a/../../evil.py", "/tmp/evil.py", "..\\evil.py", "C:\\evil.py"])(
    "with the path %s is refused",
    async (name) => {
      expect((await readBytes(await zipWithName(name))).message).toContain("leads out of the zip");
    },
  );

  test.each(["main.py", "./main.py", "main.py/a.txt"])(
    "that has %s beside main.py is refused",
    async (name) => {
      expect((await readBytes(await zipWithName(name))).message).toContain("is used twice");
    },
  );

  test("made on Windows may have backslashes between folders", async () => {
    expect(pathsOf(await readBytes(await zipWithName("data\\a.txt")))).toContain("data/a.txt");
  });

  test.each([
    ["is encrypted", 8, 1, "is encrypted"],
    ["is packed with LZMA", 10, 14, "unusual method"],
    ["has a wrong checksum", 16, 0, "wrong checksum for main.py"],
    ["overstates its packed size", 20, 60_000, "claim more bytes"],
    ["understates its unpacked size", 24, 10, "too many bytes"],
  ])("that %s is refused", async (_what, offset, value, reason) => {
    expect((await readBytes(await zipWithHeader(offset, value))).message).toContain(reason);
  });

  test("that is cut short or too large is refused", async () => {
    const zip = await zipOf({ "main.py": BOT });
    expect((await readBytes(zip.subarray(0, -9))).message).toContain("damaged");
    const huge = Buffer.concat([zip], MAX_UPLOAD_BYTES + 1);
    expect((await readBytes(huge)).message).toContain("limit of 21 MB");
  });

  test("with any byte changed gives a source or a reason, never an exception", async () => {
    const sound = await zipOf({ "main.py": BOT, "a.txt": "1" }, { mtime: new Date(2020, 1) });
    const change = [fc.nat(sound.length - 1), fc.nat(255)];
    const property = fc.asyncProperty(...change, async (index, byte) => {
      const reading = await readBytes(Uint8Array.from(sound).with(index, byte));
      expect(reading.value ?? reading.message).toBeTruthy();
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
