import { readFileSync } from "node:fs";
import { expect, hold, openBoard, saved, test } from "./fixtures";
import { BOARD, CLAIMS, DOCX, drop, editorState, elementIds, importSample, panel, steps } from "./workbench";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
const IMPORT_MODULE = /import-.*\.wasm/;

test("a second document joins the board below the first, as one undo step", async ({ page, boardwise }) => {
  await importSample(page);
  const first = (await editorState(page)).elements;
  const firstIds = first.map(({ id }) => id);

  await page.getByTestId("document-picker").setInputFiles(DOCX);
  await page.getByRole("button", { name: "Add as a separate copy" }).click();
  await expect.poll(async () => new Set(await elementIds(page)).size).toBe(2 * first.length);
  const bottom = Math.max(...first.filter(({ type }) => type === "rectangle").map(({ y, height }) => y + height));
  const added = (await editorState(page)).elements.slice(first.length);
  expect(Math.min(...added.map(({ y }) => y))).toBeGreaterThan(bottom);
  await expect.poll(async () => (await editorState(page)).scrollY).toBeLessThan(-bottom / 2);

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => elementIds(page)).toEqual(firstIds);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => elementIds(page)).toEqual([]);
  await drop(page, "again.docx", readFileSync(DOCX));
  await expect.poll(() => elementIds(page)).toHaveLength(first.length);
  expect(boardwise.boardNames()).toEqual([BOARD]);
});

test("a refused file is explained, and nothing is written", async ({ page, boardwise }) => {
  await openBoard(page);
  for (const [name, content] of [
    ["empty.txt", Buffer.alloc(0)],
    ["damaged.docx", readFileSync(DOCX).subarray(0, 300)],
  ] as const) {
    await drop(page, name, content);
    const dialog = page.getByRole("dialog", { name: "Could not import" });
    await expect(dialog.getByRole("alert")).toContainText(name);
    await dialog.getByRole("button", { name: "OK" }).click();
  }
  expect(boardwise.boardNames()).toEqual([]);
  expect(await elementIds(page)).toEqual([]);
});

test("an image stays an image", async ({ page }) => {
  await openBoard(page);
  await drop(page, "dot.png", Buffer.from(PIXEL, "base64"), "image/png");
  await expect.poll(async () => (await editorState(page)).elements.map(({ type }) => type)).toEqual(["image"]);
});

test("pasted prose lands as text, and the offer turns it into a process", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openBoard(page);
  await page.mouse.click(300, 500);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CLAIMS);
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => elementIds(page)).toHaveLength(3);
  const pasted = await elementIds(page);

  await page.getByRole("button", { name: "Draw the process" }).click();
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  expect(await steps(page)).toHaveLength(3);
  expect((await elementIds(page)).filter((id) => pasted.includes(id))).toEqual([]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => elementIds(page)).toEqual(pasted);
});

test("text from the dialog is imported, and a doubt in the report leads to its element", async ({ page, boardwise }) => {
  await openBoard(page);
  await page.getByRole("button", { name: /paste/i }).click();
  await page.getByRole("textbox", { name: "Text of the process" }).fill(`1. The claim is archived.\n${CLAIMS.replace(/^\d/gm, (n) => String(Number(n) + 1))}`);
  await page.getByRole("button", { name: "Draw the process" }).click();
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await panel(page).getByRole("button", { name: /^Archive/ }).click();
  await expect(page.locator(".App-menu__left")).toBeVisible();
  await saved(page);
  expect(boardwise.boardNames()).toEqual(["pasted-text-board"]);
});

test("a cancelled import leaves nothing, and the next one works", async ({ page, boardwise }) => {
  const release = await hold(page, IMPORT_MODULE);
  await openBoard(page);
  await drop(page, "cancelled.txt", Buffer.from(CLAIMS));
  await expect(page.getByRole("progressbar", { name: "Importing cancelled.txt" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  release();
  await drop(page, "wanted.txt", Buffer.from(CLAIMS));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);
  expect(boardwise.boardNames()).toEqual(["wanted-board"]);
});

test("a board opened during an import does not get its elements", async ({ page, boardwise }) => {
  boardwise.writeBoard("first", []);
  boardwise.writeBoard("second", []);
  const release = await hold(page, IMPORT_MODULE);
  await openBoard(page, "first");
  await drop(page, "claims.txt", Buffer.from(CLAIMS));
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("dropdown-menu").getByRole("button", { name: /boards/i }).click();
  await page.getByRole("dialog").getByText("second", { exact: true }).click();
  await expect(page).toHaveTitle(/second/);
  release();
  await expect(page.getByText("claims.txt was not imported")).toBeVisible();
  expect(await elementIds(page)).toEqual([]);
  expect(boardwise.readBoard("first").elements).toEqual([]);
});
