// In this database, version 0.1.0 played the final and the marking of "Autumn Exam" while Dee was
// disabled. Then Bob, who was second, deleted his account, and Ada, who won, was disabled. "Long Cup"
// is running, frozen and paused, with a bot of the teacher's and a queued one of Dee's.
import { encode } from "next-auth/jwt";
import { expect, onTestFinished, test } from "vitest";
import { findGame } from "@/games";
import { folderSecret } from "@/server/data-folder";
import { asContest, exported } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { startServer } from "../support/server";
import { folderOf, inDatabase } from "./released";

const RELEASE = "0.1.0-class";
const TEACHER = { id: 1, isOrganiser: true };

async function upgraded(slug) {
  const ladder = await openLadder({ game: findGame("hex-flood"), dataFolder: folderOf(RELEASE) });
  const idOf = (name) =>
    ladder.sqlite.prepare("select id from players where name = ?").pluck().get(name);
  return { ...asContest(ladder, TEACHER, slug), idOf };
}

test("a finished contest gets back the rows that it had lost", async () => {
  const exam = await upgraded("autumn-exam");
  expect(
    exported(exam, "standings").map(({ rank, player, status }) => [rank, player, status]),
  ).toEqual([
    [1, "Ada", "ranked"],
    [2, "Deleted player", "ranked"],
    [3, "Cy", "ranked"],
    [null, "Dee", "disabled"],
    [null, "Eve", "no-working-bot"],
  ]);
  expect(
    exported(exam, "marks").map(({ player, reference, status }) => [player, reference, status]),
  ).toEqual([
    ["Deleted player", null, "marked"],
    ["Ada", "s1", "marked"],
    ["Cy", "s3", "marked"],
    ["Dee", "s4", "not-marked"],
    ["Eve", "s5", "no-working-bot"],
  ]);
});

test("a running contest keeps its rules, its queued bots and its links, and sets its organiser apart", async () => {
  const { core, api, slug: ladder, sqlite, idOf } = await upgraded("long-cup");
  expect(sqlite.prepare("select slug from ladders where rules_version = 1").pluck().all()).toEqual([
    "autumn-exam",
    ladder,
  ]);
  core.setDisabled(TEACHER, idOf("Dee"), false);
  const stages = sqlite
    .prepare("select stage from submissions where player_id = ? order by ladder_id, id")
    .pluck();
  expect(stages.all(idOf("Dee"))).toEqual(["ranked", "ranked", "queued"]);
  const entries = await api.contests.entries({ ladder });
  expect(entries.filter(({ awaitsFirstSignIn }) => awaitsFirstSignIn)).toMatchObject([
    { player: { name: "Eve" } },
  ]);
  expect(entries.at(-1)).toMatchObject({
    player: { name: "Teacher" },
    status: "out-of-competition",
  });
});

test("an old cookie works only for a player with no other way in, and until they sign out", async () => {
  const dataFolder = folderOf(RELEASE);
  const people = inDatabase(dataFolder, (sqlite) => {
    sqlite.exec("delete from links");
    return sqlite
      .prepare("select id, epoch from players where name in ('Eve', 'Cy') order by name")
      .all();
  });
  const secret = folderSecret(dataFolder);
  const server = await startServer({ dataFolder, flags: ["--workers", "0"] });
  onTestFinished(() => server.stop());
  const salt = "authjs.session-token";
  async function call({ id, epoch }, route, method = "GET") {
    const cookie = await encode({
      token: { sub: `${id}`, epoch },
      salt,
      secret,
    });
    const headers = { cookie: `${salt}=${cookie}`, "content-type": "application/json" };
    return fetch(`${server.url}/api/v1/${route}`, { method, headers });
  }
  const [cy, eve] = people;
  expect((await call(cy, "me")).status).toBe(401);
  const [session] = await (await call(eve, "me/sessions")).json();
  expect(session.isCurrent).toBe(true);
  await call(eve, `me/sessions/${session.id}`, "DELETE");
  expect((await call(eve, "me")).status).toBe(401);
});
