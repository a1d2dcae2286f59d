import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import {
  button,
  expect,
  firstMatch,
  GAME,
  JOURNEY,
  link,
  problem,
  register,
  STARTER,
  signInAsNew,
  submit,
  submitPython,
  test,
  visit,
} from "./site";

test.use({ playing: GAME });

const upload = (page, name, bytes) =>
  page
    .getByLabel("Source file or zip")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: bytes });

test(
  "a build error shows its line, and the previous bot plays on",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Fumbler");
    await submitPython(page, STARTER);
    await expect(link(page, "See the leaderboard")).toBeVisible();

    await submitPython(page, "x = 1\ny = 2\nif x <b>\n");
    await expect(problem(page)).toContainText("rejected");
    const log = page.getByRole("figure", { name: "Build log" });
    await expect(log).toContainText("line 3");
    await expect(log).toContainText("if x <b>");

    await visit(page, `/games/${GAME}/leaderboard`);
    await expect(page.getByRole("row", { name: /Fumbler/ })).toContainText("Python, v1");
  },
);

test(
  "a crash in the check leads to its turn and the end of its stderr",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Crasher");
    await submitPython(page, "input()\nprint(1 / 0)\n");
    await link(page, "See it happen").first().click();
    const result = page.getByRole("region", { name: "Result" });
    await expect(result).toContainText("It crashed on turn 1.");
    await expect(result).toContainText("ZeroDivisionError");
  },
);

test(
  "a file that is no bot is refused with the reason, and the form keeps what it held",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Careless");
    await visit(page, `/games/${GAME}`);
    await button(page, "Paste code").click();
    await page.getByLabel("Source code").fill("# my notes");
    await button(page, "Upload a file").click();
    await button(page, "Submit").click();
    await expect(problem(page)).toContainText("Choose a file");

    for (const [name, bytes, reason] of [
      ["blank.py", Buffer.alloc(0), /empty/],
      ["program.py", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0]), /binary/],
      ["long.py", Buffer.alloc(2 ** 20 + 1, "#"), /1 MB/],
      ["huge.zip", Buffer.alloc(22 * 2 ** 20), /too large/],
    ]) {
      await upload(page, name, bytes);
      await button(page, "Submit").click();
      await expect(problem(page)).toContainText(reason);
      await expect(page.getByText(name, { exact: true })).toBeVisible();
    }
    await button(page, "Paste code").click();
    await expect(page.getByLabel("Source code")).toHaveValue("# my notes");
  },
);

test("the form asks which file of a zip starts the bot", async ({ page, server }) => {
  const zip = new ZipFile();
  for (const name of ["first.py", "second.py"]) zip.addBuffer(Buffer.from(STARTER), name);
  zip.end();
  await signInAsNew(page, server, "Zipper");
  await visit(page, `/games/${GAME}`);
  await upload(page, "bots.zip", await buffer(zip.outputStream));
  await button(page, "Submit").click();
  await page.getByRole("radio", { name: "second.py" }).check();
  await submit(page);
  await expect(page.locator("summary", { hasText: "Entry file" })).toContainText("second.py");
});

test("markup in a name or a bot's message is shown as text", JOURNEY, async ({ page }) => {
  const name = '<i id="injected">Eve</i>';
  const message = "<b id=injected>hello</b>";
  await visit(page, "/register");
  await register(page, name);
  await submitPython(page, STARTER.replace("MOVE 8 {robot.y}", `WAIT ${message}`));
  const match = await firstMatch(page);

  for (const address of [page.url(), `/games/${GAME}/leaderboard`, `${match}?turn=1`]) {
    await visit(page, address);
    await expect(page.getByRole("main")).toContainText(name);
    await expect(page.locator("#injected")).toHaveCount(0);
  }
  await expect(page.getByRole("figure", { name: `Answer of ${name}` })).toContainText(message);
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("an address that makes no sense gives a page, and never a server error", async ({
  request,
}) => {
  const huge = "9".repeat(30);
  const statuses = {
    "/nowhere": 404,
    "/games/chess": 404,
    "/games/chess/leaderboard": 404,
    [`/games/${"x".repeat(2000)}`]: 404,
    "/matches/abc": 404,
    "/matches/999999999": 404,
    [`/players/${huge}`]: 404,
    "/submissions/-1": 404,
    "/submissions/1.5": 404,
    [`/games/${GAME}?league=legend&league=x`]: 200,
    [`/games/${GAME}/leaderboard?league=gold&page=-3&search=%00%25`]: 200,
    [`/games/${GAME}/leaderboard?page=999999999`]: 200,
    [`/games/${GAME}/matches?player=999999&submission=999999&before=${huge}`]: 200,
    "/sign-in?next=a&next=b": 200,
  };
  for (const [address, status] of Object.entries(statuses)) {
    expect.soft((await request.get(address)).status(), address).toBe(status);
  }
});
