import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { box } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";
import { centerOf, drop, editorState } from "./workbench";

test.beforeEach(({ boardwise }) => boardwise.writeBoard("Plan", [box("a")]));

async function exported(page: Page, format: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `Export to ${format}` }).click();
  return readFileSync(await (await download).path());
}

test("a scene in a PNG, an SVG or JSON opens as a new board", async ({ page, boardwise }) => {
  // Without this picker, which a test cannot drive, Excalidraw falls back to a download.
  await page.addInitScript(() => ["showOpenFilePicker", "showSaveFilePicker"].forEach((name) => Reflect.deleteProperty(window, name)));
  boardwise.writeBoard("Source", [box("b", { customData: { nodeType: "WorkflowStep" } })]);
  await openBoard(page, "Source");
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("image-export-button").click();
  await page.getByLabel("Embed scene").click();
  const png = await exported(page, "PNG");
  const files = [
    ["Picture", ".excalidraw.png", png, "image/png"],
    ["Misnamed", ".jpg", png, "image/jpeg"],
    ["Drawing", ".svg", await exported(page, "SVG"), "image/svg+xml"],
    ["Older", ".json", readFileSync(boardwise.boardPath("Source")), "application/json"],
  ] as const;

  await openBoard(page, "Plan");
  for (const [name, extension, content, type] of files) {
    await drop(page, name + extension, content, type);
    await expect(page.locator(".bw-status")).toContainText(name);
    await saved(page);
  }
  for (const [name] of files) expect(boardwise.readBoard(name).elements).toMatchObject([{ id: "b", customData: { nodeType: "WorkflowStep" } }]);
  expect(boardwise.readBoard("Plan").elements).toEqual([box("a")]);
});

test("a plain SVG lands where it is dropped, and a library joins the library", async ({ page, boardwise }) => {
  await openBoard(page, "Plan");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>';
  await drop(page, "dot.svg", Buffer.from(svg), "image/svg+xml");
  await expect.poll(async () => (await editorState(page)).elements).toMatchObject([{ id: "a" }, { type: "image", width: 40 }]);
  const { x, y } = await centerOf(page, (await editorState(page)).elements[1]!.id);
  expect(Math.hypot(x - 500, y - 400)).toBeLessThan(2);

  const libraryItems = [{ id: "item", status: "unpublished", created: 1, elements: [box("c")] }];
  await drop(page, "shapes.json", Buffer.from(JSON.stringify({ type: "excalidrawlib", version: 2, libraryItems })), "application/json");
  await expect(page.locator(".library-unit__active")).not.toHaveCount(0);
  expect(boardwise.boardNames()).toEqual(["Plan"]);
});
