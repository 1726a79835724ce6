// Follows docs/guide.md and takes its pictures: `make screenshots`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "../e2e/fixtures";
import { analyze, clickElement, drop, editorState, finding, panel } from "../e2e/workbench";

const root = join(import.meta.dirname, "../..");

async function shoot(page: Page, name: string): Promise<void> {
  await saved(page);
  await page.mouse.move(0, 0);
  // The canvas glides to what was chosen.
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(root, `docs/images/${name}.png`), animations: "disabled" });
}

async function select(page: Page, label: RegExp): Promise<void> {
  const { elements } = await editorState(page);
  await clickElement(page, String(elements.find(({ originalText }) => label.test(String(originalText)))?.containerId));
}

const tab = (page: Page, name: string) => panel(page).getByRole("tab", { name }).click();

test("the first ten minutes", async ({ page }) => {
  await openBoard(page);
  await page.getByRole("button", { name: "Open a sample board" }).click();
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await shoot(page, "import");

  await select(page, /supplier quotes/);
  await tab(page, "Source");
  await expect(panel(page).getByText(/sentences on the board/)).toBeVisible();
  await shoot(page, "source");

  await select(page, /supplier quotes/);
  await page.keyboard.press("ControlOrMeta+d");
  await page.mouse.down();
  await page.mouse.move(890, 175, { steps: 4 });
  await page.mouse.up();
  await analyze(page);
  await finding(page, "isolated-step").click();
  await shoot(page, "analyze");
  await panel(page).getByRole("button", { name: "Delete it", exact: true }).click();
  await expect(finding(page, "isolated-step")).toHaveCount(0);

  await tab(page, "Review");
  await panel(page).getByRole("textbox", { name: "Topic" }).fill("Are the approvals safe?");
  await page.keyboard.press("Enter");
  await panel(page).locator('form[data-kind="scope"] [type="submit"]').click();
  await expect(panel(page).getByText(/no step checks or signs it/)).toBeVisible();
  await shoot(page, "review");

  const sample = readFileSync(join(root, "testdata/samples/purchasing.en.md"), "utf8");
  await drop(page, "Purchasing.md", Buffer.from(`${sample}\n2.10. The Buyer pays the invoice.\n`));
  await panel(page).getByRole("button", { name: "Update", exact: true }).click();
  await expect(panel(page).getByText("Board updated")).toBeVisible();
  await tab(page, "History");
  await expect(panel(page).getByRole("button", { name: "Save as baseline" })).toBeVisible();

  await page.getByTestId("main-menu-trigger").click();
  await page.getByRole("button", { name: "Hand over…" }).first().click();
  await expect(page.getByRole("button", { name: "Download: Printable page" })).toBeVisible();
});
