import type { Page } from "@playwright/test";
import { expect, hold, openBoard, test } from "./fixtures";
import { analyze, clickElement, editorState, openSample, panel, steps } from "./workbench";

const geometry = async (page: Page) =>
  Object.fromEntries((await editorState(page)).elements.map(({ id, x, y, width, height }) => [id, [x, y, width, height].map(Math.round)]));

async function tidyFromMenu(page: Page): Promise<void> {
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("dropdown-menu").getByRole("button", { name: "Tidy" }).click();
}

async function nudgeStep(page: Page): Promise<void> {
  await clickElement(page, (await steps(page))[1]!.id);
  for (let i = 0; i < 4; i++) await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Escape");
}

test("Tidy puts a moved step back, as one undo step", async ({ page, boardwise }) => {
  await openSample(page, boardwise);
  const imported = await geometry(page);
  await tidyFromMenu(page);
  await expect(page.getByText("The board is tidy already.")).toBeVisible();

  await nudgeStep(page);
  const untidy = await geometry(page);
  expect(untidy).not.toEqual(imported);
  await analyze(page);
  await panel(page).getByRole("button", { name: "Tidy" }).click();
  await expect.poll(() => geometry(page)).toEqual(imported);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => geometry(page)).toEqual(untidy);
});

test("Tidy is refused if the board changes meanwhile", async ({ page, boardwise }) => {
  const release = await hold(page, /import-.*\.wasm/);
  await openSample(page, boardwise);
  await nudgeStep(page);
  await tidyFromMenu(page);
  await nudgeStep(page);
  const edited = await geometry(page);
  release();
  await expect(page.getByText("The board changed while it was being tidied")).toBeVisible();
  expect(await geometry(page)).toEqual(edited);
});

test("Tidy says when there is no process", async ({ page }) => {
  await openBoard(page);
  await tidyFromMenu(page);
  await expect(page.getByText("There is nothing to tidy")).toBeVisible();
});
