import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { follow } from "@/cli/submit/follow";
import { range } from "@/engine";
import { LIMITS } from "@/server/rate-limits";
import { apiOf } from "../support/api";
import { openBusyContest, PASSWORD, passDeadline, SECRETS } from "../support/busy-contest";

const HERS = { name: SECRETS.versionName, note: SECRETS.versionNote };

async function asAda() {
  const world = await openBusyContest();
  const api = apiOf(world.core, world.users.owner);
  const submit = (label) =>
    api.submissions.submit({ ...world.address, language: "python", source: "{}", ...label });
  async function labelOf({ id }) {
    const { name, note } = await api.submissions.report({ id });
    return { name, note };
  }
  return { world, api, submit, labelOf };
}

test("a name and a note are stored trimmed, and a blank one is none", async () => {
  const { submit, labelOf } = await asAda();
  const longest = { name: "🐝".repeat(60), note: "🐝".repeat(500) };
  const markup = { name: '=<b>"x"</b> 👩‍💻', note: "<script>\n\t'; --" };
  for (const [given, stored] of [
    [{}, { name: null, note: null }],
    [
      { name: " \t", note: null },
      { name: null, note: null },
    ],
    [
      { name: " Beam\n", note: " one\r\ntwo\n" },
      { name: "Beam", note: "one\ntwo" },
    ],
    [longest, longest],
    [markup, markup],
  ]) {
    expect(await labelOf(await submit(given))).toEqual(stored);
  }
});

test("a bad one is refused with its cause wherever it is given, and changes nothing", async () => {
  const { world, api, submit } = await asAda();
  const { versions, resubmit, relabel } = api.submissions;
  const labels = async () => (await versions(world.address)).map(({ name, note }) => [name, note]);
  const before = await labels();
  for (const [label, reason] of [
    [{ name: "x".repeat(61) }, "A version's name has at most 60 characters, not 61."],
    [{ name: "Sound", note: "x".repeat(501) }, "note has at most 500 characters, not 501."],
    [{ note: "x".repeat(2 ** 24) }, "note has at most 500 characters."],
    [{ name: "a\nb" }, "name is one line, with no control characters. This one has U+000A."],
    [{ name: "\u001b[31m" }, "U+001B"],
    [{ name: "a\u202eb" }, "U+202E"],
    [{ name: "a\ud800" }, "U+D800"],
    [{ note: "a\0b" }, "note has no control characters but tabs and line breaks"],
    [{ name: 7 }, "The name is missing or of the wrong kind."],
  ]) {
    const change = { id: world.bot, ...label };
    await expect(submit(label)).rejects.toThrow(reason);
    await expect(resubmit(change)).rejects.toThrow(reason);
    await expect(relabel(change)).rejects.toThrow(reason);
  }
  expect(await labels()).toEqual(before);
});

test("a refused one uses up no submission", async () => {
  const { submit } = await asAda();
  for (const _ of range(LIMITS.submission.points)) {
    await expect(submit({ name: "a\nb" })).rejects.toThrow("one line");
  }
  expect(await submit({})).toHaveProperty("id");
});

test("its owner changes or clears either part alone, even after the deadline", async () => {
  const { world, api, labelOf } = await asAda();
  passDeadline(world, world.slug);
  for (const [change, label] of [
    [{}, HERS],
    [{ name: "Beam" }, { ...HERS, name: "Beam" }],
    [{ note: "" }, { name: "Beam", note: null }],
    [
      { name: null, note: "Slow" },
      { name: null, note: "Slow" },
    ],
  ]) {
    expect(await api.submissions.relabel({ id: world.bot, ...change })).toEqual(label);
    expect(await labelOf({ id: world.bot })).toEqual(label);
  }
});

test("a resubmission gets a copy of each part that it is not given", async () => {
  const { world, api, labelOf } = await asAda();
  const again = async (change) =>
    labelOf(await api.submissions.resubmit({ id: world.bot, ...change }));
  expect(await again({})).toEqual(HERS);
  expect(await again({ name: "Again" })).toEqual({ ...HERS, name: "Again" });
  expect(await again({ note: null })).toEqual({ ...HERS, note: null });
  expect(await labelOf({ id: world.bot })).toEqual(HERS);
});

test("a version whose source is erased keeps its label, which can still be changed", async () => {
  const { world, api, labelOf } = await asAda();
  const id = world.oldBot;
  await api.submissions.relabel({ id, name: "Greedy", note: "A dead end" });
  expect((await api.accounts.storage()).erasable).toContainEqual(
    expect.objectContaining({ submissionId: id, name: "Greedy" }),
  );
  await api.submissions.eraseSource({ id });
  expect(await labelOf({ id })).toEqual({ name: "Greedy", note: "A dead end" });
  expect(await api.submissions.relabel({ id, note: "" })).toEqual({ name: "Greedy", note: null });
});

test("a name comes wherever its owner tells versions apart", async () => {
  const { world, api } = await asAda();
  const { address, bot, comparison } = world;
  const named = expect.objectContaining({ version: 2, name: HERS.name });
  const draft = { ...address, language: "python", source: "{}", opponent: bot };
  expect(await api.submissions.versions(address)).toContainEqual(named);
  expect((await api.accounts.profile(world.users.owner)).recentSubmissions).toContainEqual(named);
  expect((await api.tests.opponents(address)).myVersions).toContainEqual(named);
  expect((await api.comparisons.get({ id: comparison })).entrants).toContainEqual(named);
  expect((await api.tests.get(await api.tests.start(draft))).opponent).toEqual(named);
});

test("an export has them, and deleting the account erases them for good", async () => {
  const { world, api } = await asAda();
  expect((await api.accounts.exportData()).submissions).toContainEqual(
    expect.objectContaining({ id: world.bot, ...HERS }),
  );
  const stored = () => Object.values(HERS).filter((it) => world.sqlite.serialize().includes(it));
  expect(stored()).toHaveLength(2);
  await api.accounts.delete({ password: PASSWORD });
  await expect(api.submissions.relabel({ id: world.bot, ...HERS })).rejects.toThrow("deleted");
  expect(stored()).toEqual([]);
});

test("`submit` still follows a bot on a server from before labels", async () => {
  const world = await openBusyContest();
  const { name: _name, note: _note, ...report } = world.report(world.bot);
  const older = createServer((_request, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify(report)),
  );
  await once(older.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => older.close());
  const server = `http://127.0.0.1:${older.address().port}`;
  expect(await follow({ server }, world.bot, () => {})).toEqual({
    ...report,
    name: null,
    note: null,
  });
});
