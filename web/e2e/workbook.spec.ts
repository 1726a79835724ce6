import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "./fixtures";
import { CLAIMS, drop, editorState, panel, steps } from "./workbench";

const WORKBOOK = readFileSync(join(import.meta.dirname, "../../testdata/documents/claims.en.xlsx"));

async function labels(page: Page): Promise<string[]> {
  return (await editorState(page)).elements.map((element) => (element as { originalText?: string }).originalText ?? "").filter(Boolean);
}

test("a workbook under any name gives the entity grid, and its steps a process", async ({ page }) => {
  await openBoard(page);
  await drop(page, "claims.DOCX", WORKBOOK);
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  const shapes = (await editorState(page)).elements.filter(({ type }) => type !== "text");
  expect(shapes.map(({ x }) => x)).toEqual([20, 240, 460, 20]);
  expect(await labels(page)).toContain("Product\n---\nCode\nName");
  await panel(page).getByRole("button", { name: "Import as a process" }).click();
  await expect.poll(() => steps(page)).toHaveLength(3);
  await saved(page);
});

test("the workbook module waits for a workbook, whose columns join a document in one undo step", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => /workbook-.*\.wasm/.test(request.url()) && fetched.push(request.url()));
  await openBoard(page);
  await drop(page, "claims.txt", Buffer.from(CLAIMS));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  const before = await labels(page);
  expect(fetched).toEqual([]);

  await drop(page, "claims.xlsx", WORKBOOK);
  await expect(panel(page).getByText("Attributes added: 3")).toBeVisible();
  expect(fetched).toHaveLength(1);
  expect((await labels(page)).filter((label) => label.startsWith("Claim\n---\nNumber"))).toHaveLength(1);
  await expect(page.locator(".excalidraw-container")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => labels(page)).toEqual(before);
});
