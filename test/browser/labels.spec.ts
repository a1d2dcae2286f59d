import { audit } from "./audit";
import {
  button,
  expect,
  GAME,
  JOURNEY,
  link,
  problem,
  STARTER,
  signInAsNew,
  submit,
  test,
  visit,
} from "./site";

const MARKUP = '<b>Beam</b> & "co"';

const nameField = (page) => page.getByLabel("Version name");
const noteField = (page) => page.getByRole("textbox", { name: "Note" });
const unfold = (page) => page.getByText("Name this version").click();

test(
  "a player names versions as they submit, and changes a name later",
  JOURNEY,
  async ({ page, otherPage, server }) => {
    await signInAsNew(page, server, "Namer");
    await visit(page, `/games/${GAME}`);
    await button(page, "Paste code").click();
    await page.getByLabel("Source code").fill(STARTER);
    await expect(nameField(page)).toBeHidden();
    await unfold(page);
    await nameField(page).fill("x".repeat(61));
    await noteField(page).fill("Digs at once");
    await expect(nameField(page)).toHaveAccessibleDescription("The name is 1 character too long.");
    await button(page, "Submit").click();
    await expect(problem(page)).toContainText("at most 60 characters, not 61");
    await audit(page);
    await nameField(page).fill(MARKUP);
    const first = await submit(page);
    await expect(page.getByRole("main")).toContainText(`${MARKUP}Digs at once`);

    await visit(otherPage, first);
    await expect(otherPage.getByRole("heading", { name: "Namer v1" })).toBeVisible();
    expect(await otherPage.content()).not.toMatch(/Beam|Digs at once|Name and note/);

    await link(page, "Open the editor").click();
    await expect(page.getByLabel("Open a version")).toContainText(`v1 “${MARKUP}”`);
    await unfold(page);
    await nameField(page).fill("Second try");
    await submit(page);
    await link(page, "My versions").click();
    await expect(page.getByLabel("New version")).toContainText("v2 “Second try”");

    const row = page.getByRole("list", { name: "Versions" }).getByRole("listitem").last();
    await button(row, "Name and note").click();
    await expect(nameField(page)).toHaveValue(MARKUP);
    await audit(page);
    await nameField(page).fill("Greedy");
    await noteField(page).clear();
    await button(page, "Save").click();
    await expect(page.getByLabel("Old version")).toContainText("v1 “Greedy”");
    await expect(row).toContainText("Greedy");
    await expect(row).not.toContainText("Digs at once");
  },
);
