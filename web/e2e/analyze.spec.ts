import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Boardwise } from "./boardwise";
import { binary, expect, openBoard, saved, test } from "./fixtures";
import { analyze, BOARD, centerOf, clickElement, DOCX, editorState, elementIds, expectOutlined } from "./workbench";
import { finding, highlight, importSample, openSample, panel, steps, strayStep } from "./workbench";

const snapshots = (boardwise: Boardwise) => readdirSync(join(boardwise.boardsDir, ".snapshots"));

async function killAnalysisWorker(page: Page) {
  for (const worker of page.workers()) {
    if ((await worker.evaluate(() => self.name)) !== "analysis") continue;
    const replaced = page.waitForEvent("worker");
    await worker.evaluate(() => void setTimeout(() => self.close()));
    await replaced;
    return;
  }
  throw new Error("no analysis worker is running");
}

test("drop, break, analyze, pan, zoom, undo and reload", async ({ page, context, boardwise }) => {
  const sent: { path: string; body: Buffer }[] = [];
  context.on("request", (request) => {
    const body = request.postDataBuffer();
    if (body) sent.push({ path: new URL(request.url()).pathname, body });
  });

  await importSample(page);
  expect(boardwise.boardNames()).toEqual([BOARD]);
  const imported = await elementIds(page);
  const stray = await strayStep(page);
  await saved(page);
  const onDisk = boardwise.readBoard(BOARD);

  await analyze(page);
  await expect(finding(page, "isolated-step")).toHaveCount(1);
  await expect(panel(page).getByText("saved the baseline")).toBeVisible();
  await expectOutlined(page, stray);

  const start = await editorState(page);
  await page.mouse.move(600, 400);
  await page.mouse.wheel(-60, 40);
  await expect.poll(async () => (await editorState(page)).scrollX).not.toBe(start.scrollX);
  await expectOutlined(page, stray);
  const { width } = (await highlight(page, stray).boundingBox())!;
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(async () => (await highlight(page, stray).boundingBox())!.width).toBeGreaterThan(width * 1.05);
  await expectOutlined(page, stray);
  expect(boardwise.readBoard(BOARD).elements).toEqual(onDisk.elements);

  const { x, y } = await centerOf(page, stray);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 45, y + 20, { steps: 4 });
  await expect.poll(async () => (await centerOf(page, stray)).x).toBeGreaterThan(x + 40);
  await expectOutlined(page, stray);
  await page.mouse.up();
  await expectOutlined(page, stray);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(async () => (await centerOf(page, stray)).x).toBeCloseTo(x);

  // One undo takes back the edit itself: the outlines left nothing in the history.
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => elementIds(page)).toEqual(imported);
  await expect(finding(page, "isolated-step")).toHaveCount(0);
  await expect(highlight(page, stray)).toHaveCount(0);
  await expect(panel(page).getByRole("heading", { name: "Removed" })).toBeVisible();
  expect(snapshots(boardwise), "live checks save no snapshot").toHaveLength(1);

  await saved(page);
  const before = (await editorState(page)).elements;
  await page.reload();
  await saved(page);
  const essence = (elements: typeof before) => elements.map((e) => [e.id, e.x, e.y, e.width, e.height, e.text, e.customData]);
  expect(essence((await editorState(page)).elements)).toEqual(essence(before));

  const file = readFileSync(DOCX);
  expect(sent.length).toBeGreaterThan(0);
  for (const { path, body } of sent) {
    expect(path).toMatch(/^\/api\/(boards\/[^/]+(\/snapshots|\/history)?|sources\/[0-9a-f]+)$/);
    expect(JSON.parse(body.toString())).toBeTruthy();
    for (const encoding of ["latin1", "base64", "hex"] as const) {
      expect(body.toString("latin1")).not.toContain(file.subarray(0, 48).toString(encoding));
    }
  }
});

test("findings are filtered, stepped through, and tied to the canvas both ways", async ({ page, boardwise }) => {
  await openSample(page, boardwise);
  const stray = await strayStep(page);
  await page.mouse.click(700, 730);
  await analyze(page);

  await page.mouse.move(600, 400);
  await page.mouse.wheel(5000, 3000);
  await expect(highlight(page, stray)).not.toBeInViewport();
  await finding(page, "isolated-step").click();
  await expect(highlight(page, stray)).toBeInViewport({ ratio: 0.99 });
  const box = (await highlight(page, stray).boundingBox())!;
  expect(box.x + box.width).toBeLessThan((await panel(page).boundingBox())!.x);

  const rows = panel(page).locator(".finding");
  await page.keyboard.press("ArrowDown");
  await expect(rows.nth(1)).toBeFocused();
  await expect(rows.nth(1)).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("Home");
  await panel(page).getByRole("button", { name: "1 critical" }).click();
  await expect(rows).toHaveCount(1);
  await expect(page.locator(".highlight")).toHaveCount(1);

  await clickElement(page, stray);
  await expect(panel(page).getByRole("group", { name: "On the selection" })).toContainText("Critical");

  const { x, y } = await centerOf(page, stray);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 50, { steps: 4 });
  expect((await centerOf(page, stray)).x).toBeGreaterThan(x + 30);
  await expectOutlined(page, stray);
  await page.mouse.up();
});

test("the page and the command give the same report", async ({ page, boardwise }) => {
  await openSample(page, boardwise);
  await analyze(page);
  await strayStep(page);
  await saved(page);
  await openBoard(page, BOARD);

  const command = execFileSync(binary, ["analyze", BOARD, "--no-snapshot", "--lang", "en", "--boards-dir", boardwise.boardsDir]).toString();
  await analyze(page);
  const download = page.waitForEvent("download");
  await panel(page).getByRole("button", { name: "Download" }).click();
  const report = readFileSync(await (await download).path(), "utf8");

  const undated = (markdown: string) => markdown.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, "").trim();
  expect(report).toMatch(/\[CRITICAL\][^]*Added/);
  expect(undated(report)).toBe(undated(command));

  await panel(page).getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The report is saved as")).toBeVisible();
  const reports = join(boardwise.boardsDir, ".reports");
  expect(readdirSync(reports).map((name) => readFileSync(join(reports, name), "utf8"))).toEqual([report]);
});

test("a killed worker comes back with the whole scene, even with the proxy gone", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openSample(page, boardwise);
  await analyze(page);
  await boardwise.stop();
  await killAnalysisWorker(page);

  const stray = await strayStep(page);
  await expectOutlined(page, stray);
  await analyze(page);
  await expect(panel(page).getByText("no snapshot was saved")).toBeVisible();
  await expect(finding(page, "isolated-step")).toHaveCount(1);
  await expect(panel(page).locator("dt:text-is('Steps') + dd")).toHaveText(String((await steps(page)).length));
});

test("a worker that dies at work costs that one request", async ({ page, boardwise }) => {
  await openSample(page, boardwise);
  const drawn = await elementIds(page);
  for (const worker of page.workers()) await worker.evaluate(() => void (self.onmessage = () => self.close()));

  await analyze(page);
  await expect(panel(page).getByRole("alert")).toContainText("interrupted");
  await analyze(page);
  await expect(panel(page).getByRole("heading", { name: "Statistics" })).toBeVisible();
  await expect(panel(page).getByRole("alert")).toHaveCount(0);
  expect(await elementIds(page)).toEqual(drawn);
});
