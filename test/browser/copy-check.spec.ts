import { botOf, renamed, SAMPLES } from "../similarity/class";
import { audit } from "./audit";
import { button, expect, JOURNEY, link, signInAsNew, tell, test, visit } from "./site";

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const ORIGINAL = botOf(SAMPLES.python, "ada");
const SOURCES = {
  "copied-ada": ORIGINAL,
  "honest-bob": botOf(SAMPLES.python, "bob"),
  "copying-eve": renamed(ORIGINAL).replace(/(return len.*)/, "$1\n# <b>all mine</b>"),
};

test(
  "an organiser finds a copy, reads it side by side, and takes the sources",
  JOURNEY,
  async ({ page, otherPage, organiser, server }) => {
    await page.context().addCookies(organiser);
    const settings = { name: "Copies", game: "tron", startsAt: inHours(-1), endsAt: inHours(1) };
    const { ladder } = await tell(page, "contests.create", settings);
    await tell(page, "console.setPaused", { ladder, isPaused: true });
    for (const [name, source] of Object.entries(SOURCES)) {
      await otherPage.context().clearCookies();
      await signInAsNew(otherPage, server, name);
      await tell(otherPage, "submissions.submit", {
        game: "tron",
        ladder,
        language: "python",
        source,
      });
    }

    await visit(page, `/contests/${ladder}/manage`);
    await link(page, "Copy check").click();
    await button(page, "Run the check").click();
    const first = page.getByRole("list", { name: "Pairs" }).getByRole("listitem").first();
    await expect(first).toContainText(/100%copied-ada.*copying-eve/);
    await audit(page);

    await link(page, "Side by side: copied-ada and copying-eve").click();
    await expect(page.locator("mark").first()).toContainText("frontier.append(step)");
    await expect(page.locator("mark").nth(1)).toContainText("# <b>all mine</b>");
    await audit(page);
    await otherPage.goto(page.url());
    await expect(otherPage).toHaveURL(/\/organiser$/);

    await page.goBack();
    const saved = page.waitForEvent("download");
    await link(page, "All versions").click();
    expect((await saved).suggestedFilename()).toBe(`${ladder}-all-versions.zip`);
    expect(await (await saved).failure()).toBeNull();
    const byApi = await page.request.get(`/api/v1/contests/${ladder}/sources`);
    expect(byApi.headers()["content-type"]).toBe("application/zip");
    expect(String(await byApi.body())).toContain("copying-eve/");
  },
);
