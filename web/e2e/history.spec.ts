import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { box, drawEllipse } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";
import { analyze, BOARD, centerOf, clickElement, editorState, importSample, panel, steps } from "./workbench";

const mark = (page: Page, kind: string, id?: string) => page.locator(`.change[data-mark="${kind}"]${id ? `[data-element="${id}"]` : ""}`);
const button = (page: Page, name: string) => panel(page).getByRole("button", { name });

/** Undo measures labels and arrows again, so a label's place is left out and the others are rounded. */
async function drawing(page: Page) {
  const { elements } = await editorState(page);
  return elements.map(({ id, x, y, text, customData, containerId }) => ({ id, text, customData, at: containerId ?? [x, y].map(Math.round) }));
}

async function giveName(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Baseline name" }).fill(name);
  await page.keyboard.press("Enter");
}

test("a baseline shows later changes on the canvas, and is restored as one undo step", async ({ page, boardwise }) => {
  await importSample(page);
  await page.getByRole("tab", { name: "History" }).click();
  await button(page, "Save as baseline").click();
  await giveName(page, "Signed off");
  await expect(button(page, "Signed off")).toBeVisible();
  const signedOff = await drawing(page);

  const [, moved, removed] = await steps(page);
  await clickElement(page, removed!.id);
  await page.keyboard.press("Delete");
  await clickElement(page, moved!.id);
  for (let i = 0; i < 6; i++) await page.keyboard.press("Shift+ArrowDown");
  await drawEllipse(page, 600, 640);
  await page.keyboard.press("Escape");
  await saved(page);
  const [edited, file] = [await drawing(page), readFileSync(boardwise.boardPath(BOARD))];

  await button(page, "Signed off").click();
  const label = signedOff.find(({ id }) => (removed!.boundElements as { id: string; type: string }[]).some((bound) => bound.type === "text" && bound.id === id));
  await expect(mark(page, "removed", removed!.id)).toContainText(String(label!.text).split(/\s/)[0]!);
  await expect(mark(page, "moved", moved!.id)).toBeVisible();
  await expect(mark(page, "added")).toHaveCount(1);

  await page.mouse.move(600, 400);
  await page.mouse.wheel(40, 60);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect
    .poll(async () => {
      const [outline, center] = [(await mark(page, "moved", moved!.id).locator(".change-outline").boundingBox())!, await centerOf(page, moved!.id)];
      return Math.hypot(outline.x + outline.width / 2 - center.x, outline.y + outline.height / 2 - center.y);
    })
    .toBeLessThan(1.5);
  await saved(page);
  expect(await drawing(page)).toEqual(edited);
  expect(readFileSync(boardwise.boardPath(BOARD)).equals(file)).toBe(true);

  await button(page, "Restore this version").click();
  await expect.poll(() => drawing(page)).toEqual(signedOff);
  await expect(page.locator(".change")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => drawing(page)).toEqual(edited);
  await expect(mark(page, "removed", removed!.id)).toBeVisible();

  await button(page, "All versions").click();
  await expect(page.locator(".changes")).toHaveCount(0);
  await button(page, "Before a restore").click();
  await expect(panel(page).getByText("No shape, arrow or label has changed.")).toBeVisible();
});

test("Analyze keeps a version, which can be named and deleted", async ({ page, boardwise }) => {
  boardwise.writeBoard("Claims", [box("a")]);
  await openBoard(page, "Claims");
  await analyze(page);
  await page.getByRole("tab", { name: "History" }).click();
  await button(page, "Analyzed").click();
  await button(page, "Name this version").click();
  await giveName(page, "First draft");
  await expect(panel(page).getByRole("heading", { name: "First draft" })).toBeVisible();
  await button(page, "Delete version").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(panel(page).getByText("No earlier versions yet")).toBeVisible();
});

test("the board list shows the sync state of the boards that have one", async ({ page, boardwise }) => {
  for (const name of ["Plain", "Edited"]) boardwise.writeBoard(name, [box("a")]);
  const meta = { lastSyncedAt: "2026-03-19T14:30:00.000Z", lastSyncStatus: "ok", contentHashAtLastSync: "sha256:0" };
  writeFileSync(join(boardwise.boardsDir, "Edited.meta.json"), JSON.stringify(meta));
  await openBoard(page, "Plain");
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("dropdown-menu").getByRole("button", { name: /boards/i }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Changed since sync" }).locator("strong")).toHaveText("Edited");
  await expect(page.locator(".sync-state")).toHaveCount(1);
});

test("a restore brings back what the canvas never held, and takes away later fields", async ({ page, boardwise }) => {
  boardwise.writeBoard("Claims", [box("gone"), box("kept", { x: 200 })], { appState: { viewBackgroundColor: "#fff9db" } });
  await page.request.post("/api/boards/Claims/history?reason=baseline&name=Agreed", { data: boardwise.readBoard("Claims") });
  boardwise.writeBoard("Claims", [box("kept", { x: 200, customData: { nodeType: "WorkflowStep" } })]);
  await openBoard(page, "Claims");
  await analyze(page);
  await page.getByRole("tab", { name: "History" }).click();
  await button(page, "Agreed").click();
  const onDisk = () => {
    const { elements, appState } = boardwise.readBoard("Claims");
    return [(appState as { viewBackgroundColor?: string }).viewBackgroundColor, ...elements.map(({ id, customData }) => [id, customData?.nodeType])];
  };
  await button(page, "Restore this version").click();
  await expect.poll(onDisk).toEqual(["#fff9db", ["gone", undefined], ["kept", undefined]]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(onDisk).toEqual([undefined, ["kept", "WorkflowStep"]]);
});
