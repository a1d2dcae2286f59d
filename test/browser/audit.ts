import AxeBuilder from "@axe-core/playwright";
import { expect, visit } from "./site";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

/** A theme changes only colours, and a phone only the layout, so each needs only some rules. */
const VIEWS = [
  { colorScheme: "light", viewport: DESKTOP, rules: undefined },
  { colorScheme: "dark", viewport: DESKTOP, rules: ["color-contrast", "link-in-text-block"] },
  { colorScheme: "dark", viewport: PHONE, rules: ["scrollable-region-focusable"] },
];

async function seriousViolations(page, rules) {
  // The pages have no frames, and the legacy mode spares opening a second tab for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe
    .options({ runOnly: rules, resultTypes: ["violations"] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks the page at the address, or else the one on show. */
export async function audit(page, address) {
  if (address) await visit(page, address);
  await expect(page.getByText("Loading the replay")).toHaveCount(0);
  for (const { colorScheme, viewport, rules } of VIEWS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const view = `${page.url()}, ${colorScheme}, ${viewport.width} wide`;
    expect.soft(await seriousViolations(page, rules), view).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, view).toBeLessThanOrEqual(viewport.width);
  }
  await page.setViewportSize(DESKTOP);
}
