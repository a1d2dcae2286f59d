import fs from "node:fs";
import { digitsPack } from "../support/packs";
import { startServer } from "../support/server";
import { zipOf } from "../support/zips";
import { audit } from "./audit";
import {
  button,
  expect,
  JOURNEY,
  link,
  signInAsNew,
  submit,
  test,
  visit,
  watchedTest,
} from "./site";

const rules = (page) => page.locator(".prose");
const translations = (page) => page.getByRole("group", { name: "Translations" });

test("Accept-Language picks the statement's locale on a page, and never in the API", async ({
  request,
}) => {
  for (const [accepted, locale] of [
    ["fr-CA", "fr"],
    ["fr-CA, en;q=0.9, fr;q=0.8", "fr"],
    ["de, en;q=0.5, RU;q=0.8", "ru"],
    ["en-GB, es;q=0.9", "en"],
    ["es;q=0, de", "en"],
    ["*", "en"],
    [";;q=x,,", "en"],
  ]) {
    const page = await request.get("/games/tron", { headers: { "accept-language": accepted } });
    expect(/<div lang="(\w+)"/.exec(await page.text())[1], accepted).toBe(locale);
  }

  const headers = { "accept-language": "fr" };
  const ask = async (path) => (await request.get(`/api/v1/games/tron/${path}`, { headers })).json();
  const opening = (heading) => ({ markdown: expect.stringContaining(heading), isNew: false });
  expect((await ask("statement"))[0]).toEqual(opening("## Goal"));
  expect((await ask("statement?locale=es"))[0]).toEqual(opening("## Objetivo"));
  expect(await ask("statement?locale=de")).toEqual(await ask("statement"));
  expect(await ask("locales")).toEqual(["en", "es", "fr", "ru"]);
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA", playing: "tetris" });

  test(
    "the switch overrides the browser, and holds on other pages and after Back",
    JOURNEY,
    async ({ page }) => {
      await visit(page, "/games/tron?league=wood-1");
      await expect(rules(page)).toHaveAttribute("lang", "fr");
      await expect(page.locator(".prose-new")).toContainText("500 cases sont des murs");
      await expect(page.locator("html")).toHaveAttribute("lang", "en");
      await audit(page);

      await link(page, "Editor").click();
      await page.locator(".cm-content").fill("# my draft");
      await button(page, "Русский").press("Enter");
      await expect(rules(page)).toHaveAttribute("lang", "ru");
      await expect(button(page, "Русский")).toHaveAttribute("aria-pressed", "true");
      await expect(button(page, "Русский")).toBeFocused();
      await expect(page.locator(".cm-content")).toHaveText("# my draft");

      await page.goBack();
      await expect(page.locator(".prose-new")).toContainText("500 клеток");
      await button(page, "English").click();
      await expect(rules(page)).toHaveAttribute("lang", "en");
      await visit(page, "/games/tetris");
      await expect(rules(page)).toContainText("Pieces arrive one at a time");
    },
  );

  test(
    "a promotion's news and a lost duel's hint are in French",
    JOURNEY,
    async ({ page, server }) => {
      await signInAsNew(page, server, "Camille");
      await visit(page, "/games/tetris");
      await page
        .getByLabel("Source file or zip")
        .setInputFiles("src/games/tetris/stepping-stones/wood-2.py");
      await submit(page);
      await expect(page.getByText("Les sept pièces tombent")).toHaveAttribute("lang", "fr");
      await expect(rules(page)).toContainText("Tenez votre propre copie du puits");
      await expect(rules(page)).toHaveAttribute("lang", "fr");
      await button(page, "English").click();
      await expect(rules(page)).toContainText("Keep your own copy of the well");
      await expect(page.getByText("All seven pieces fall")).toHaveAttribute("lang", "en");
    },
  );
});

// A pack changes every page's header, so this test has a server of its own.
watchedTest(
  "a pack offers its own translations, and with none it has no switch",
  JOURNEY,
  async ({ page }) => {
    const server = await startServer();
    const english = { "statement.md": "Say a digit." };
    async function addPack(files) {
      const zip = test.info().outputPath("digits.zip");
      fs.writeFileSync(zip, await zipOf(digitsPack({ files })));
      await server.admin("add-game", zip, "--move");
    }
    try {
      await addPack(english);
      await visit(page, `${server.url}/games/digits`);
      await expect(rules(page)).toHaveText("Say a digit.");
      await expect(translations(page)).toHaveCount(0);

      await addPack({ ...english, "statement.de.md": "Nenne eine Ziffer." });
      await visit(page, `${server.url}/games/digits`);
      await expect(translations(page).getByRole("button")).toHaveText(["English", "Deutsch"]);
      await button(page, "Deutsch").click();
      await expect(rules(page)).toHaveText("Nenne eine Ziffer.");
      await visit(page, `${server.url}/games/tron`);
      await expect(rules(page)).toHaveAttribute("lang", "en");
    } finally {
      await server.stop();
    }
  },
);
