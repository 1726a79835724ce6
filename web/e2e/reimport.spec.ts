import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Boardwise } from "./boardwise";
import { expect, openBoard, saved, test } from "./fixtures";
import { centerOf, clickElement, drop, editorState, elementIds, panel, steps, type Element } from "./workbench";

const BOARD = "claims-board";
const FIRST = [
  "The clerk registers the claim.",
  "The inspector examines the goods.",
  "The manager approves the claim.",
  "The accountant pays the refund.",
  "The clerk notifies the customer.",
  "The manager signs the register.",
  "The clerk archives the claim.",
];
const REWORDED = FIRST.map((clause) => clause.replace("pays", "transfers"));
const SECOND = [REWORDED[0]!, "The clerk checks the receipt.", ...REWORDED.slice(1).filter((clause) => !clause.includes("signs"))];

const dropVersion = (page: Page, clauses: string[]) => drop(page, "claims.txt", Buffer.from(clauses.map((clause, i) => `${i + 1}. ${clause}`).join("\n")));
const button = (page: Page, name: string) => panel(page).getByRole("button", { name, exact: true });
const rows = (page: Page, kind: string) => panel(page).locator(`[data-revision="${kind}"] li`);
const own = (element: Element) => element.customData?.boardwise as { clause?: string; gone?: boolean };

function records(boardwise: Boardwise): string[] {
  const folder = join(boardwise.boardsDir, ".sources");
  return existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
}

/** The steps by their labels. */
async function labelled(page: Page): Promise<Record<string, Element>> {
  const { elements } = await editorState(page);
  return Object.fromEntries((await steps(page)).map((step) => [elements.find((e) => e.containerId === step.id)?.originalText, step]));
}

/** The drawing, without the counters that any edit moves on, or the routes of arrows, which Undo works out afresh. */
async function drawing(page: Page): Promise<object[]> {
  const { elements } = await editorState(page);
  const bound = (element: Element) => ((element.boundElements ?? []) as { id: string }[]).map(({ id }) => id).sort();
  const ends = ({ startBinding, endBinding }: Element) => [startBinding, endBinding].map((end) => (end as { elementId: string } | null)?.elementId);
  // Undo also measures labels again, to other decimals.
  return elements.map((element) =>
    element.type === "arrow"
      ? { id: element.id, ends: ends(element) }
      : { ...element, x: Math.round(element.x), width: Math.round(element.width), boundElements: bound(element), version: 0, versionNonce: 0, updated: 0, index: "" },
  );
}

async function importFirst(page: Page): Promise<void> {
  await openBoard(page);
  await dropVersion(page, FIRST);
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);
}

async function rename(page: Page, from: string, to: string): Promise<void> {
  await clickElement(page, (await labelled(page))[from]!.id);
  await page.keyboard.press("Enter");
  await page.locator("textarea.excalidraw-wysiwyg").fill(to);
  await page.keyboard.press("Escape");
  await expect.poll(() => labelled(page)).toHaveProperty([to]);
  await page.mouse.click(600, 90);
}

async function update(page: Page): Promise<void> {
  await button(page, "Update").click();
  await expect(panel(page).getByText("Board updated")).toBeVisible();
}

test("the same document changes nothing, unless a copy is asked for", async ({ page, boardwise }) => {
  await importFirst(page);
  await openBoard(page, BOARD);
  const before = await drawing(page);
  await dropVersion(page, FIRST);
  await expect(page.getByText("Nothing has changed in claims.txt")).toBeVisible();
  expect(await drawing(page)).toEqual(before);
  expect(records(boardwise)).toHaveLength(1);

  await page.getByRole("button", { name: "Add as a separate copy" }).click();
  await expect.poll(async () => new Set(await elementIds(page)).size).toBe(2 * before.length);
});

test("a new version changes only what changed, keeps the analyst's work, and is one undo step", async ({ page, boardwise }) => {
  await importFirst(page);
  const first = await labelled(page);
  await rename(page, "Register claim", "Log claim");
  const { x, y } = await centerOf(page, first["Examine goods"]!.id);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 15, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(600, 90);
  await clickElement(page, first["Notify customer"]!.id);
  await page.keyboard.press("Delete");
  await expect.poll(() => boardwise.readBoard(BOARD).elements.some((e) => e.id === first["Notify customer"]!.id && !e.isDeleted)).toBe(false);
  await saved(page);
  const { elements } = boardwise.readBoard(BOARD);
  elements.find(({ id }) => id === first["Approve claim"]!.id)!.customData!.nodeId = "BP-001-S03";
  boardwise.writeBoard(BOARD, elements);
  await openBoard(page, BOARD);
  const [before, edited] = [await drawing(page), await labelled(page)];
  expect(edited["Examine goods"]!.y).not.toBe(first["Examine goods"]!.y);

  await dropVersion(page, SECOND);
  await expect(rows(page, "added").filter({ hasText: "Step" })).toHaveText([/Check receipt/]);
  await expect(rows(page, "changed").filter({ hasText: "Step" })).toHaveText([/Pay refund.*Transfer refund/]);
  await expect(rows(page, "gone").filter({ hasText: "Step" })).toHaveText([/Sign register/]);
  await expect(rows(page, "conflicts")).toHaveCount(0);
  await rows(page, "gone").filter({ hasText: "Step" }).getByRole("button").click();
  await expect(page.locator('.update-outlines [data-chosen="true"]')).toHaveAttribute("data-element", first["Sign register"]!.id);
  expect(await drawing(page)).toEqual(before);

  await update(page);
  const after = await labelled(page);
  expect(Object.keys(after).sort()).toEqual(["Approve claim", "Archive claim", "Check receipt", "Examine goods", "Log claim", "Sign register", "Transfer refund"]);
  for (const label of ["Log claim", "Examine goods", "Approve claim", "Archive claim"]) {
    const { id, x, y } = edited[label]!;
    expect(after[label]).toMatchObject({ id, x, y });
  }
  expect(after["Transfer refund"]!.id).toBe(first["Pay refund"]!.id);
  expect(after["Approve claim"]!.customData).toMatchObject({ nodeId: "BP-001-S03", boardwise: { clause: "4" } });
  expect(Object.keys(after).filter((label) => own(after[label]!).gone)).toEqual(["Sign register"]);
  await expect.poll(() => records(boardwise)).toHaveLength(2);

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => drawing(page)).toEqual(before);
  await dropVersion(page, SECOND);
  await update(page);
  expect(Object.keys(await labelled(page)).sort()).toEqual(Object.keys(after).sort());
});

for (const label of ["Send money", "Transfer refund"]) {
  test(`a conflict that arises under the preview is settled as “${label}”`, async ({ page }) => {
    await importFirst(page);
    const { id } = (await labelled(page))["Pay refund"]!;
    await dropVersion(page, REWORDED);
    await rows(page, "changed").getByRole("button", { name: /Pay refund/ }).click();
    await rename(page, "Pay refund", "Send money");
    await expect(rows(page, "conflicts").getByRole("radio", { name: /Send money/ })).toBeChecked();
    await rows(page, "conflicts").getByRole("radio", { name: label }).check();
    await update(page);
    expect((await labelled(page))[label]?.id).toBe(id);
  });
}

test("a preview can be left, cancelled, or turned into a separate copy", async ({ page, boardwise }) => {
  await importFirst(page);
  const before = await drawing(page);
  await dropVersion(page, SECOND);
  await expect(button(page, "Update")).toBeVisible();
  await page.getByTestId("sidebar-close").click();
  await page.getByRole("button", { name: "Review" }).click();
  await button(page, "Cancel").click();
  await expect(page.locator(".update-outlines")).toHaveCount(0);
  expect(await drawing(page)).toEqual(before);
  expect(records(boardwise)).toHaveLength(1);

  await dropVersion(page, SECOND);
  await button(page, "Add as a separate copy").click();
  await expect.poll(() => steps(page)).toHaveLength(FIRST.length + SECOND.length);
  expect((await drawing(page)).slice(0, before.length)).toEqual(before);
});

test("with no board open, a new version finds its board; a record made with the proxy down is stored when it returns", async ({ page, boardwise, expectedErrors }) => {
  await importFirst(page);
  await page.goto("/?board=absent");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await dropVersion(page, SECOND);
  await update(page);
  await expect(page).toHaveTitle(new RegExp(BOARD));
  await saved(page);
  expect(boardwise.boardNames()).toEqual([BOARD]);

  expectedErrors.push(/net::ERR_/);
  await expect.poll(() => records(boardwise)).toHaveLength(2);
  await boardwise.stop();
  await dropVersion(page, [...SECOND, "The auditor reviews the archive."]);
  await update(page);
  expect(records(boardwise)).toHaveLength(2);
  await boardwise.start();
  await expect.poll(() => records(boardwise)).toHaveLength(3);
});
