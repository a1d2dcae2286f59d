import { audit } from "./audit";
import {
  button,
  expect,
  JOURNEY,
  link,
  problem,
  register,
  signInAsNew,
  submit,
  test,
  visit,
} from "./site";

/** Its matches are short, and its starter is quick to lose them. */
const EDITOR = "/games/tron/editor";

/** Turns back into its own trail, which makes for a quick verdict. */
const RASH_BOT = `import sys
row, column = map(int, input().split())
print(row, column + 1)
print(row, column, flush=True)
sys.stdin.read()
`;

// A comparison waits for every player's ranking matches, so these tests have a server of their own.
test.use({ matchWorkers: 2, playing: "tron" });

const code = (page) => page.getByRole("textbox", { name: "Your code" });
const firstLine = (page) => code(page).locator(".cm-line").first();
const status = (page) => page.getByRole("region", { name: "Code" }).getByRole("status");
const language = (page) => page.getByRole("combobox", { name: "Language" });

async function writeAtTop(page, text) {
  await code(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText(text);
}

function openFile(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test(
  "a player mends a build error, tests, reads stderr, submits and compares two versions",
  JOURNEY,
  async ({ page, server }) => {
    // It waits for some 80 matches, so a busy machine needs longer than for other tests.
    test.slow();
    await signInAsNew(page, server, "Tinkerer");
    await visit(page, "/games/tron");
    await link(page, "Open the editor").click();
    await writeAtTop(page, 'import sys\nprint("six sevens:", 6 x 7, file=sys.stderr)\n');
    await page.keyboard.press("ControlOrMeta+Enter");
    const error = page.getByRole("button", { name: /^Line 2 SyntaxError/ });
    await expect(error).toBeVisible();
    await expect(code(page).locator(".cm-lintRange-error")).toHaveText(/^print\("six.*stderr\)$/);
    await audit(page);

    // The error still leads to its line after that has moved.
    await writeAtTop(page, "# Mended\n");
    await error.click();
    await page.keyboard.press("Shift+End");
    await page.keyboard.insertText('print("six sevens:", 6 * 7, file=sys.stderr)');
    await button(page, "Test").click();
    await button(page, "Next turn").click();
    await expect(page.getByRole("figure", { name: "Stderr of Tinkerer (draft)" })).toContainText(
      "six sevens: 42",
    );
    await expect(page.getByRole("figure", { name: "Answer of cobarde" })).toBeVisible();
    await expect(error).toBeHidden();
    await audit(page);

    await submit(page);
    await expect(page.getByRole("img", { name: /^The rating over/ })).toBeVisible();
    await link(page, "Open the editor").click();
    await code(page).press("ControlOrMeta+a");
    await page.keyboard.insertText(RASH_BOT);
    await submit(page);
    await expect(page.getByRole("region", { name: "Wood 2 boss duel" })).toBeVisible();

    await link(page, "My versions").click();
    await expect(page.getByRole("figure", { name: "Changes to bot.py" })).toContainText(
      "+print(row, column + 1)",
    );
    await audit(page);
    await button(page, "Compare").click();
    await expect(page.getByRole("heading", { name: "v2 against v1" })).toBeVisible();
    await expect(page.getByText(/win rate for v2, likely \d+% to \d+%/)).toBeVisible();
    await expect(page.getByRole("heading", { name: "v2 is worse" })).toBeVisible();
    const lost = page.getByRole("list", { name: "Lost seeds" }).getByRole("listitem").first();
    await expect(lost).toBeVisible();
    await audit(page);

    await link(lost, "Try my draft").click();
    await expect(button(page, "Opponent: Tinkerer v1")).toBeVisible();
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue(/^-?\d+$/);
    await button(page, "Test").click();
    await expect(status(page)).toContainText("Lost");
  },
);

test("a draft survives a reload, a change of language and signing in", async ({ page }) => {
  await visit(page, EDITOR);
  await writeAtTop(page, "# Mine in Python\n");
  await language(page).selectOption("javascript");
  await expect(code(page)).not.toContainText("Mine");
  await writeAtTop(page, "// Mine in JavaScript\n");
  await page.reload();
  await expect(firstLine(page)).toHaveText("// Mine in JavaScript");

  await link(page, "Create an account").click();
  await register(page, "Drafter");
  await expect(firstLine(page)).toHaveText("// Mine in JavaScript");
  await language(page).selectOption("python");
  await expect(firstLine(page)).toHaveText("# Mine in Python");
});

test("nothing takes a draft's place without a yes, and the keyboard can leave the editor", async ({
  page,
}) => {
  await visit(page, EDITOR);
  await writeAtTop(page, "# Mine\n");
  // The editor waits two seconds for the Tab, which a busy machine could miss.
  await page.clock.setFixedTime(Date.now());
  // A selection gives the Escape something else to do as well.
  await page.keyboard.press("Shift+End");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(link(page, "Create an account")).toBeFocused();

  await button(page, "Reset").click();
  await button(page, "Keep my draft").click();
  await openFile(page, "bot.zip", "PK\0\0");
  await expect(problem(page)).toContainText("bot.zip is not UTF-8 text");
  await expect(firstLine(page)).toHaveText("# Mine");
  await openFile(page, "other.py", "# Other\r\n");
  await button(page, "Replace it").click();
  await expect(firstLine(page)).toHaveText("# Other");
});
