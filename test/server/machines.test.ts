// The core on a server that lacks C++, with a worker that has it coming and going.
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_MACHINE } from "@/queue/queue";
import { run } from "../support/botladder-command";
import { ORGANISER, openIdleLadder } from "../support/cranked-ladder";
import { folderWith } from "../support/folder-with";
import { digitsPack, uploadPack } from "../support/packs";
import { WITHOUT_GO } from "../support/redis";

const [CPP, GO, RUST] = ["cpp", "go", "rust"].map((id) => ({ id, version: `${id} 1` }));
const IN_CPP = { language: "cpp" };
const CPP_REFEREE = { game: { referee: "referee.cpp" }, files: { "referee.cpp": "int main() {}" } };

async function openSite(options = {}) {
  const canRun = (languages) =>
    !languages.includes("cpp") || machines.extraLanguages.flat().includes(CPP);
  const machines = { extraLanguages: [], canRun, hasRoomFor: canRun };
  const ladder = await openIdleLadder({ machines, ...options });
  return Object.assign(ladder, {
    machines,
    cpp: () => ladder.core.offeredLanguages().find(({ id }) => id === "cpp"),
    async have(...extraLanguages) {
      machines.extraLanguages = extraLanguages;
      // A write from another connection wakes the scheduler, as a machine that joins does.
      ladder.sqlite.exec("update ladders set beta = beta + 1; update ladders set beta = beta - 1");
      await ladder.tick();
    },
  });
}

function passMinutes(minutes) {
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + minutes * 60_000);
  onTestFinished(() => later.mockRestore());
}

test("a worker's language is offered until it has been away for ten minutes", async () => {
  const site = await openSite();
  const ada = site.player("ada");
  await expect(site.submit(ada, {}, IN_CPP)).rejects.toThrow(/can't run C\+\+\. No worker has it/);
  await site.have([CPP]);
  expect(site.cpp()).toEqual({
    id: "cpp",
    name: "C++",
    extensions: [".cpp"],
    available: true,
    version: "cpp 1",
  });
  await site.have();
  passMinutes(9);
  await site.tick();
  await site.submit(ada, {}, IN_CPP);
  passMinutes(2);
  await site.tick();
  await expect(site.submit(ada, {}, IN_CPP)).rejects.toThrow(/can't run C\+\+/);
});

test("all the languages on offer are on one machine", async () => {
  const site = await openSite();
  await site.have([GO]);
  await site.have([CPP, RUST], [GO]);
  expect(site.cpp().available).toBe(false);
  await site.have([CPP, GO], [GO]);
  expect(site.cpp().available).toBe(true);
});

test.for([
  ["outlasts a restart", {}, true],
  ["ends at a restart without Redis", { machines: undefined }, false],
])("the offer %s", async ([_rule, options, available]) => {
  const first = await openSite();
  await first.have([CPP]);
  await first.core.close();
  const second = await openSite({ dataFolder: first.dataFolder, ...options });
  expect(second.cpp().available).toBe(available);
});

test("an absent language's bots and tests wait, and others are ranked meanwhile", async () => {
  const site = await openSite();
  const stageOf = (id) => site.report(id, ORGANISER).stage;
  await site.have([CPP]);
  const rival = await site.submit(site.player("ada"), {}, IN_CPP);
  await site.runUntil(rival, "ranking");
  site.machines.extraLanguages = [];
  for (const { finish } of [...site.held]) await finish({ status: "failed", message: NO_MACHINE });
  const late = await site.submit(site.player("bob"), {}, IN_CPP);
  const cat = site.player("cat");
  const draft = { game: site.game.id, language: "python", source: "{}", opponent: "boss", seat: 0 };
  await site.core.startTest(cat, { ...draft, ...IN_CPP });
  await site.core.startTest(cat, draft);
  const other = await site.submit(cat, { score: 1 });
  await site.run();
  const tests = () => site.sqlite.prepare("select status from tests order by id").pluck().all();
  expect([rival, late, other].map(stageOf)).toEqual(["ranking", "queued", "ranked"]);
  expect(tests()).toEqual(["queued", "played"]);
  await site.have([CPP]);
  expect([rival, late].map(stageOf)).toEqual(["ranked", "ranked"]);
  expect(tests()).toEqual(["played", "played"]);
  expect(site.core.listFailures(ORGANISER)).toEqual([]);
});

test("a pack's referee needs its language to be offered, and its matches wait for it", async () => {
  const site = await openSite();
  const organiser = site.player("org", true);
  await expect(uploadPack(site.core, organiser, CPP_REFEREE)).rejects.toThrow(/referee needs C/);
  await site.have([CPP]);
  await site.have();
  await uploadPack(site.core, organiser, CPP_REFEREE);
  await site.submit(organiser, {}, { game: "digits" });
  await site.held[0].finish();
  expect(site.held).toEqual([]);
  site.machines.extraLanguages = [[CPP]];
  await site.submit(site.player("ada"), {});
  expect(site.held.map(({ job }) => job.referee?.program.language)).toContain("cpp");
});

test("admin add-game knows the workers' languages", async () => {
  const site = await openSite();
  const pack = digitsPack({ game: { referee: "main.go" }, files: { "main.go": "package main" } });
  const args = ["admin", "add-game", folderWith(pack), "--data", site.dataFolder];
  expect((await run(args, { env: WITHOUT_GO })).stderr).toMatch(/referee needs Go/);
  await site.have([GO]);
  expect((await run(args, { env: WITHOUT_GO })).stdout).toMatch(/Added version 1/);
});
