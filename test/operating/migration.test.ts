import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { openAsOwner } from "@/server/data-folder";
import { folderOf, inDatabase, rowCounts } from "../releases/released";
import { folderWith } from "../support/folder-with";

// This file plays a later version: a package with all of today's migrations, and one more.
vi.mock("@/runner/package-root", () => ({
  PACKAGE_ROOT: fs.mkdtempSync(path.join(os.tmpdir(), "botladder-later-")),
}));
afterAll(() => fs.rmSync(PACKAGE_ROOT, { recursive: true }));

function releaseWith(migration) {
  const folder = path.join(PACKAGE_ROOT, "drizzle");
  fs.cpSync("drizzle", folder, { recursive: true });
  const journalFile = path.join(folder, "meta/_journal.json");
  const journal = JSON.parse(fs.readFileSync(journalFile, "utf8"));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: "later" });
  fs.writeFileSync(journalFile, JSON.stringify(journal));
  fs.writeFileSync(path.join(folder, "later.sql"), migration);
}

const backupsIn = (folder) =>
  fs.readdirSync(path.join(folder, "backups")).map((name) => path.join(folder, "backups", name));

test("a database is backed up before it is migrated, and only then", () => {
  releaseWith("create table later (id integer)");
  const folder = folderOf();
  const before = rowCounts(folder);
  openAsOwner(folder).close();
  openAsOwner(folder).close();
  expect(rowCounts(folder).later).toBe(0);
  const backups = backupsIn(folder);
  expect(backups).toEqual([expect.stringContaining("before-migration")]);
  expect(rowCounts(folderWith({ "botladder.sqlite": fs.readFileSync(backups[0]) }))).toEqual(
    before,
  );
});

test("a migration that fails halfway changes nothing", () => {
  releaseWith("delete from stderr_logs;\n--> statement-breakpoint\nnonsense");
  const folder = folderOf();
  const before = rowCounts(folder);
  expect(() => openAsOwner(folder)).toThrow();
  expect(rowCounts(folder)).toEqual(before);
});

test("with no room for the backup, nothing is migrated", () => {
  releaseWith("create table later (id integer)");
  const folder = folderOf();
  fs.writeFileSync(path.join(folder, "backups"), "a file in the folder's way");
  expect(() => openAsOwner(folder)).toThrow("backups");
  expect(inDatabase(folder, (sqlite) => sqlite.pragma("table_info(later)"))).toEqual([]);
});
