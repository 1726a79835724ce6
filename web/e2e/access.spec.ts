import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, openBoard, test } from "./fixtures";
import { analyze, editorState, finding, importSample, panel, steps, strayStep } from "./workbench";

// A 1366 × 768 laptop, less the browser's own bars.
test.use({ viewport: { width: 1366, height: 650 }, contextOptions: { reducedMotion: "reduce" } });

const canvas = (page: Page) => page.getByRole("group", { name: "Canvas" });
const tab = (page: Page, name: string) => panel(page).getByRole("tab", { name });
const button = (within: Page | Locator, name: string) => within.getByRole("button", { name });

/** Has axe check a part of the page, which must lie within the window, and then its contrast in the other theme. */
async function audit(page: Page, part: string): Promise<void> {
  await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  // axe takes the page's transparent layers to cover the part, and would pass over the contrast of all its text.
  const alone = await page.addStyleTag({ content: `body :not(${part}, ${part} *, :has(${part})) { visibility: hidden !important }` });
  await check(page, part);
  const dark = page.locator(".excalidraw-container.theme--dark");
  const wasDark = await dark.count();
  await page.emulateMedia({ colorScheme: wasDark ? "light" : "dark" });
  await expect(dark).toHaveCount(1 - wasDark);
  await check(page, part, "color-contrast");
  await alone.evaluate((style: Element) => style.remove());
}

async function check(page: Page, part: string, onlyRule?: string): Promise<void> {
  // Loading axe again would take longer than running it.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().include(part).options({ resultTypes: ["violations"] });
  const { violations, passes } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect.soft(grave.flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`)), part).toEqual([]);
  expect.soft(passes.some(({ id }) => id === "color-contrast"), `contrast was measured in ${part}`).toBe(true);
}

async function tabTo(page: Page, target: Locator, key = "Tab"): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40 && !(await target.evaluate((element) => element === document.activeElement)); presses++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

test("axe finds nothing serious in the panel or the dialogs, light or dark", async ({ page }) => {
  await importSample(page);
  await audit(page, ".workbench");
  await strayStep(page);
  await audit(page, ".inspector");
  await analyze(page);
  await finding(page, "isolated-step").click();
  await audit(page, ".workbench");
  for (const [name, content] of [["Source", ".source-text"], ["History", ".history-versions li"], ["Review", ".review textarea"]] as const) {
    await tab(page, name).click();
    await expect(panel(page).locator(content).first()).toBeVisible();
    await audit(page, ".workbench");
  }
  await button(panel(page), "ready to hand over").click();
  await page.keyboard.press("Enter");
  await expect(panel(page).locator("form[data-prompt]")).toBeVisible();
  await audit(page, ".workbench");

  for (const item of ["Import pasted text", "Edit lanes", "All boards", "Sync with graph", "Hand over"]) {
    await page.getByRole("button", { name: "Menu", exact: true }).click();
    await button(page.locator(".dropdown-menu"), item).click();
    await audit(page, "dialog");
    await page.keyboard.press("Escape");
  }
});

test("a board is imported, analysed, mended and kept with the keyboard alone", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const said = page.locator("#announcer");
  await openBoard(page);
  await tabTo(page, button(page, "Open a sample board"));
  await press("Space");
  await expect(said).toHaveText("Import complete: Purchasing.md");
  await expect(canvas(page)).toBeFocused();
  const count = (await steps(page)).length;

  await test.step("into the panel, where keys leave the drawing alone", async () => {
    await press("Tab");
    await expect(button(page, "Go to the panel")).toBeFocused();
    await press("Enter");
    await expect(tab(page, "Import")).toBeFocused();
    await press("ArrowRight");
    await tabTo(page, panel(page).locator(".source-text"));
    await press("ArrowDown");
    await tabTo(page, button(panel(page), "The Buyer checks"), "ArrowDown");
    await press("Enter");
    await expect(page.locator(".inspector")).toBeVisible();
    const before = await editorState(page);
    await press("Delete", "r", "ArrowRight", "ControlOrMeta+d", "ControlOrMeta+x");
    expect(await editorState(page)).toEqual(before);
    await expect(page.getByTestId("toolbar-selection")).toBeChecked();
    await press("F6");
    await expect(page.locator(".inspector").getByRole("combobox", { name: "Type" })).toBeFocused();
    await press("Escape");
    await expect(canvas(page)).toBeFocused();
    await press("ControlOrMeta+d");
    await expect.poll(() => steps(page)).toHaveLength(count + 1);
  });

  await test.step("the focus outlives the rows and buttons that it was on", async () => {
    await press("F6", "Home");
    await tabTo(page, button(panel(page), "Analyze the board"));
    await press("Enter");
    await expect(said).toHaveText(/^\d+ findings$/);
    await expect(panel(page).getByRole("tabpanel")).toBeFocused();
    await tabTo(page, finding(page, "isolated-step"));
    await press("Enter");
    await tabTo(page, button(panel(page), "Waive…"));
    await press("Enter", "Escape");
    await expect(button(panel(page), "Waive…")).toBeFocused();
    await tabTo(page, button(panel(page).locator(".fixes"), "Delete it"), "Shift+Tab");
    await press("Enter");
    await expect.poll(() => steps(page)).toHaveLength(count);
    await expect(finding(page, "isolated-step")).toHaveCount(0);
    await expect(panel(page).locator(":focus")).toHaveCount(1);
    await press("ControlOrMeta+z");
    await expect(finding(page, "isolated-step")).toBeVisible();
  });

  await test.step("a dialog gives the focus back, and so does the panel", async () => {
    await tabTo(page, tab(page, "Analysis"), "Shift+Tab");
    await press("End");
    await expect(tab(page, "Review")).toBeFocused();
    await press("ArrowLeft");
    await tabTo(page, button(panel(page), "Save as baseline"));
    await press("Enter");
    await page.keyboard.type("Agreed\n");
    await expect(button(panel(page), "Agreed")).toBeVisible();
    await expect(button(panel(page), "Save as baseline")).toBeFocused();
    await tabTo(page, panel(page).getByTestId("sidebar-close"), "Shift+Tab");
    await press("Enter");
    await expect(canvas(page)).toBeFocused();
  });

  await test.step("the menu works while a shape is selected", async () => {
    await press("ControlOrMeta+a");
    await tabTo(page, page.getByRole("button", { name: "Menu", exact: true }));
    await press("Enter");
    await tabTo(page, button(page, "Source text"));
    await press("Space");
    await expect(tab(page, "Source")).toBeFocused();
  });
});
