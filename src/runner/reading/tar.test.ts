import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, sum } from "@/engine";
import { folderWith } from "../../../test/support/folder-with";
import { tarByCommand, tarOf } from "../../../test/support/tars";
import { sourceFromUpload } from "./index";
import { MAX_LISTED, MAX_UPLOAD_BYTES, MB } from "./limits";

const BOT = "print(input())\n";
const TWO_FILES = { "a.txt": "1", "main.py": BOT };
const END = Buffer.alloc(1024);
const GZIPPED_MEGABYTE = gzipSync(Buffer.alloc(MB));

const read = (bytes) => sourceFromUpload({ name: "bot.tgz", bytes });
const refusalOf = async (bytes) => (await read(bytes)).message;

async function filesIn(bytes) {
  const { value, message } = await read(bytes);
  expect(message).toBeUndefined();
  return Object.fromEntries(value.files.map((file) => [file.path, `${Buffer.from(file.content)}`]));
}

/** One header block. `changes` writes text at offsets, for what no tool would write. */
async function headerOf(name, size, changes = {}) {
  const block = (await tarOf({ [name]: "" })).subarray(0, 512);
  const fields = { 124: size.toString(8).padStart(11, "0"), 148: " ".repeat(8), ...changes };
  for (const [offset, text] of Object.entries(fields)) block.write(text, Number(offset), "latin1");
  block.write(
    `${sum([...block])
      .toString(8)
      .padStart(6, "0")}\0`,
    148,
  );
  return block;
}

/** Gzips can be joined, so a large one takes no time to make. A number is megabytes of zeros. */
function gzipOf(...parts) {
  return Buffer.concat(
    parts.flatMap((part) =>
      typeof part === "number" ? range(part).map(() => GZIPPED_MEGABYTE) : gzipSync(part),
    ),
  );
}

describe("a tar that tar made", () => {
  test.each(["gnu", "pax", "ustar", "v7"])("is read in the %s format", async (format) => {
    const files = { ...TWO_FILES, "données/été.txt": "2" };
    const folder = folderWith({ ...files, "._main.py": "\0\x05\x16\x07" });
    expect(await filesIn(tarByCommand(folder, `--format=${format}`, "."))).toEqual(files);
  });

  describe.each(["--format=gnu", "--format=pax"])("with %s", (format) => {
    test("has long names, and links to them", async () => {
      const long = `${"é".repeat(60)}/${"n".repeat(110)}.txt`;
      const folder = folderWith({ "main.py": BOT, [long]: "1", soft: { linkTo: long } });
      fs.linkSync(path.join(folder, long), path.join(folder, "hard"));
      const files = await filesIn(tarByCommand(folder, format, long, "hard", "soft", "main.py"));
      expect(files).toEqual({ "main.py": BOT, [long]: "1", soft: "1", hard: "1" });
    });

    test("is refused for a sparse file", async () => {
      const folder = folderWith({ ...TWO_FILES, "book.bin": "1" });
      fs.truncateSync(path.join(folder, "book.bin"), MB);
      const tar = tarByCommand(folder, format, "--sparse", ".");
      expect(await refusalOf(tar)).toContain('"book.bin" is stored as a sparse file');
    });
  });

  test("may have sparse litter in the PAX format, which macOS writes unasked", async () => {
    const folder = folderWith({ ...TWO_FILES, "target/db": "1" });
    fs.truncateSync(path.join(folder, "target/db"), MB);
    expect(await filesIn(tarByCommand(folder, "--format=pax", "--sparse", "."))).toEqual(TWO_FILES);
  });

  test("has a copy for a hard link, even if the first name is litter", async () => {
    const folder = folderWith({ "main.py": BOT, "target/a.txt": "1" });
    fs.linkSync(path.join(folder, "target/a.txt"), path.join(folder, "a.txt"));
    expect(await filesIn(tarByCommand(folder, "target", "a.txt", "main.py"))).toEqual(TWO_FILES);
  });

  test("may name a file twice, but may not hold two files of one name", async () => {
    const folder = folderWith({ ...TWO_FILES, "new/main.py": "print(2)" });
    expect(await filesIn(tarByCommand(folder, ".", "main.py"))).toHaveProperty(["main.py"], BOT);
    const twice = tarByCommand(folder, "main.py", "-C", "new", "main.py");
    expect(await refusalOf(twice)).toContain('"main.py" is used twice');
  });

  test("has its Latin-1 names read", async () => {
    const folder = folderWith({ "main.py": BOT });
    fs.writeFileSync(Buffer.from(`${folder}/caf\xe9.txt`, "latin1"), "1");
    expect(await filesIn(tarByCommand(folder, "."))).toEqual({ "main.py": BOT, "café.txt": "1" });
  });

  test("with nothing in it says so", async () => {
    const tar = tarByCommand(folderWith(), "--files-from=/dev/null");
    for (const bytes of [tar, gzipSync(tar)]) expect(await refusalOf(bytes)).toContain("no files");
  });
});

describe("a tar", () => {
  test("is read without the global header that git archive starts it with", async () => {
    const global = "--pax-option=globexthdr.name=pax_global_header,comment=a304449";
    const tar = tarByCommand(folderWith(TWO_FILES), "--format=pax", global, ".");
    expect(tar.toString()).toMatch(/^pax_global_header/);
    expect(await filesIn(tar)).toEqual(TWO_FILES);
  });

  test("has no global header copied into later ones, which could take hours", async () => {
    const record = "14 path=other\n";
    const global = [await headerOf("global", record.length, { 156: "g" }), Buffer.from(record)];
    const files = { "main.py": BOT, "a.txt": { header: { pax: { comment: "x" } } } };
    const tar = Buffer.concat([Buffer.concat(global, 1024), await tarOf(files)]);
    expect(await filesIn(tar)).toEqual({ "main.py": BOT, "a.txt": "" });
  });

  test("may have zeros after its gzip, as macOS writes to a pipe", async () => {
    expect(await filesIn(Buffer.concat([gzipSync(await tarOf(TWO_FILES))], 10240))).toEqual(
      TWO_FILES,
    );
  });

  test.each([
    "../evil.py",
    "a/../../evil.py",
    "/tmp/evil.py",
    "..\\evil.py",
    `${"a".repeat(200)}/../../b`,
  ])("with the path %s is refused", async (name) => {
    const tar = await tarOf({ "main.py": BOT, [name]: "1" });
    expect(await refusalOf(tar)).toContain("leads out of the tar");
  });

  test.each(["/etc/passwd", "../main.py", "missing", "hard"])(
    "with a hard link to %s is refused",
    async (linkname) => {
      const tar = await tarOf({ "main.py": BOT, hard: { header: { type: "link", linkname } } });
      expect(await refusalOf(tar)).toContain('"hard" is a link');
    },
  );

  test("has its links counted as the copies that they become", async () => {
    const copy = { header: { type: "link", linkname: "a.bin" } };
    const tar = await tarOf({ "a.bin": Buffer.alloc(8 * MB), b: copy, c: { linkTo: "a.bin" } });
    expect(await refusalOf(tar)).toContain("limit of 20 MB");
  });

  test.each(["fifo", "character-device", "block-device"])("has a %s left out", async (type) => {
    expect(await filesIn(await tarOf({ odd: { header: { type } }, ...TWO_FILES }))).toEqual(
      TWO_FILES,
    );
  });

  test("may hold more litter than a bot may hold files", async () => {
    const bytes = gzipOf(await headerOf("target/bot", 30 * MB), 30, await tarOf(TWO_FILES));
    expect(await filesIn(bytes)).toEqual(TWO_FILES);
  });

  test("that declares too much is refused before any of that is unpacked", async () => {
    expect(await refusalOf(gzipOf(await headerOf(".git/pack", 4000 * MB), 1))).toContain(
      "limit of 256 MB",
    );
  });

  test("with endless padding, too many entries or too many bytes is refused", async () => {
    const tar = await tarOf(TWO_FILES);
    expect(await refusalOf(gzipOf(tar, 1000))).toContain("padding are over the limit of 48 MB");
    const litter = await headerOf(".git/a", 0);
    const crowded = Buffer.concat([...range(MAX_LISTED).map(() => litter), tar]);
    expect(await refusalOf(crowded)).toContain("far more files");
    expect(await refusalOf(Buffer.concat([tar], MAX_UPLOAD_BYTES + 1))).toContain("limit of 21 MB");
  });

  test("that is cut short anywhere is refused, even between two files", async () => {
    const tar = await tarOf({ "main.py": BOT, "é.bin": Buffer.alloc(1024) });
    for (let length = 512; length <= tar.length - END.length; length += 256) {
      expect(await refusalOf(tar.subarray(0, length))).toContain("The tar is damaged");
    }
    const gzip = gzipSync(tar);
    for (const length of [2, 20, -20, -1]) {
      expect(await refusalOf(gzip.subarray(0, length))).toContain("The tar is damaged");
    }
  });

  test("with a wrong checksum, or a size that is no number, is refused", async () => {
    const tar = await tarOf(TWO_FILES);
    const gzip = gzipSync(tar);
    const sizeless = Buffer.concat([await headerOf("a", 0, { 124: "\x81" }), tar]);
    for (const bytes of [tar.with(1024, 0), gzip.with(-6, ~gzip.at(-6)), sizeless]) {
      expect(await refusalOf(bytes)).toContain("The tar is damaged");
    }
  });

  test("with any header changed gives a source or a reason, never an exception", async () => {
    const rest = await tarOf(TWO_FILES);
    const offset = fc.constantFrom(0, 124, 134, 156, 157, 257, 345);
    const property = fc.asyncProperty(offset, fc.nat(255), async (index, byte) => {
      const header = await headerOf("b.txt", 9, { [index]: String.fromCharCode(byte) });
      const reading = await read(Buffer.concat([header, Buffer.alloc(512, "9 size=x\n"), rest]));
      expect(reading.value ?? reading.message).toBeTruthy();
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test.each([
  ["7-Zip", Buffer.from("7z\xbc\xaf\x27\x1c\0\x04", "latin1")],
  ["RAR", Buffer.from("Rar!\x1a\x07\x01\0")],
  ["xz", Buffer.from("\xfd7zXZ\0\0\x04", "latin1")],
  ["bzip2", Buffer.from("BZh91AY&SY")],
  ["Zstandard", Buffer.from("\x28\xb5\x2f\xfd\x04", "latin1")],
  ["gzip", gzipSync(BOT)],
  ["gzip", gzipSync("")],
  ["gzip", gzipOf(1000)],
])("what is packed with %s alone is told to use a zip", async (format, bytes) => {
  expect(await refusalOf(bytes)).toMatch(new RegExp(`packed with ${format},.* Use a zip`));
});

test("code with a tar's mark in the same place is still code", async () => {
  const bytes = Buffer.from(`${"#".repeat(257)}ustar  \n${BOT}`);
  expect((await sourceFromUpload({ name: "bot.py", bytes })).ok).toBe(true);
});
