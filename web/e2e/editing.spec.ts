import type { Locator, Page } from "@playwright/test";
import { box } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";
import { CLAIMS, analyze, centerOf, clickElement, drop, editorState, panel, steps, type Element } from "./workbench";

type Drawn = Element & { originalText?: string; containerId?: string; backgroundColor: string; startBinding?: { elementId: string }; endBinding?: { elementId: string } };

const inspector = (page: Page): Locator => page.getByRole("region", { name: "Inspector" });
const dialog = (page: Page): Locator => page.getByRole("dialog", { name: "Lanes" });
const drawn = async (page: Page) => (await editorState(page)).elements as Drawn[];
const element = async (page: Page, id: string) => (await drawn(page)).find((e) => e.id === id)!;

/** The element with this label. */
async function called(page: Page, label: string): Promise<Drawn | undefined> {
  const all = await drawn(page);
  const text = all.find(({ originalText }) => originalText === label);
  return all.find(({ id }) => id === text?.containerId) ?? text;
}

/** Undo lays labels and arrows out again, so their geometry is not exact; and it empties data that it cannot remove. */
async function looks(page: Page): Promise<unknown[]> {
  return (await drawn(page)).map((e) => [e.id, e.type, e.originalText ?? [e.x, e.y, e.width, e.height].map((n) => Math.round(n)), e.backgroundColor, e.customData ?? {}]);
}

/** Runs an edit, then shows that one Undo takes back all of it and one Redo restores it. */
async function expectOneStep(page: Page, edit: () => Promise<unknown>): Promise<void> {
  const before = await looks(page);
  await edit();
  await expect.poll(() => looks(page)).not.toEqual(before);
  const after = await looks(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => looks(page)).toEqual(before);
  await page.getByRole("button", { name: "Redo" }).click();
  await expect.poll(() => looks(page)).toEqual(after);
}

async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "Add to the process" }).click();
  await page.getByRole("menuitem", { name, exact: true }).click();
}

async function typeLabel(page: Page, label: string): Promise<void> {
  await expect(page.locator("textarea.excalidraw-wysiwyg")).toBeFocused();
  await page.keyboard.type(label);
  await page.keyboard.press("Escape");
}

test("the inspector edits one shape or several, each change as one undo step", async ({ page, boardwise }) => {
  const customData = { nodeType: "WorkflowStep", confidence: "low", sourceDoc: "night.pdf", boardwise: { version: 1, quote: "Lock up." } };
  boardwise.writeBoard("Plan", [box("typed", { customData }), box("plain", { y: 120, backgroundColor: "#ffec99" })]);
  await openBoard(page, "Plan");
  const [type, confidence] = [inspector(page).getByRole("combobox", { name: "Type" }), inspector(page).getByRole("combobox", { name: "Confidence" })];

  await clickElement(page, "typed");
  await expect(inspector(page)).toContainText("Lock up.");
  await expectOneStep(page, () => inspector(page).getByRole("button", { name: "Confirm" }).click());
  await expect(confidence).toHaveValue("high");
  await expectOneStep(page, () => inspector(page).getByLabel("Automated").click());
  expect((await element(page, "typed")).backgroundColor).toBe("#e3f2fd");

  await clickElement(page, "plain");
  await expect(type.locator(":checked")).toHaveText("Not set");
  await expectOneStep(page, () => type.selectOption("Document"));
  expect((await element(page, "plain")).customData).toMatchObject({ nodeType: "BusinessEntity" });

  await inspector(page).press("Escape");
  await page.keyboard.press("ControlOrMeta+a");
  await expect(type.locator(":checked")).toHaveText("Mixed");
  await expectOneStep(page, () => confidence.selectOption("Medium"));
  expect((await drawn(page)).map((e) => e.customData?.confidence)).toEqual(["medium", "medium"]);

  await inspector(page).getByRole("button", { name: "Collapse the inspector" }).press("Enter");
  await expect(type).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(type).toBeVisible();
});

test("the palette builds a process from an empty first visit", async ({ page }) => {
  await openBoard(page);
  await page.getByRole("button", { name: "Add to the process" }).press("Enter");
  await page.keyboard.press("Enter");
  await typeLabel(page, "Take the order");
  await choose(page, "Automated step");
  await typeLabel(page, "Send the bill");
  const [first, second] = [(await called(page, "Take the order"))!, (await called(page, "Send the bill"))!];
  expect(second).toMatchObject({ backgroundColor: "#e3f2fd", customData: { nodeType: "WorkflowStep" } });
  expect((await drawn(page)).filter(({ type }) => type === "arrow")).toMatchObject([{ startBinding: { elementId: first.id }, endBinding: { elementId: second.id } }]);

  await choose(page, "Rule");
  await typeLabel(page, "Within a day");
  expect((await called(page, "BRQ: Within a day"))?.customData).toMatchObject({ nodeType: "Annotation" });

  for (const [name, label, nodeType] of [["Decision", "Paid?", "Decision"], ["Document", "New document", "BusinessEntity"]] as const) {
    await clickElement(page, second.id);
    await expectOneStep(page, async () => {
      await choose(page, name);
      await typeLabel(page, name === "Decision" ? label : "");
    });
    expect((await called(page, label))?.customData).toMatchObject({ nodeType });
  }

  await choose(page, "Lane");
  await expect(dialog(page).getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Cashier");
  await dialog(page).getByRole("button", { name: "Done" }).click();
  await expect.poll(async () => (await called(page, "Cashier"))?.customData).toMatchObject({ nodeType: "BusinessRole" });
  await saved(page);
});

test("locked lanes are renamed, reordered and removed, each as one undo step", async ({ page }) => {
  await openBoard(page);
  await drop(page, "claims.md", Buffer.from(CLAIMS));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await analyze(page);
  const inDialog = (edit: () => Promise<void>) =>
    expectOneStep(page, async () => {
      await edit();
      await dialog(page).getByRole("button", { name: "Done" }).click();
    });
  const laneOf = async (step: Element) => {
    const { y } = await element(page, step.id);
    return (await drawn(page)).find((e) => e.type === "rectangle" && e.customData?.nodeType === "BusinessRole" && e.y < y && y < e.y + e.height)?.id;
  };
  const [clerk, manager] = [(await called(page, "Clerk"))!, (await called(page, "Manager"))!];
  const [register] = await steps(page);

  await inDialog(async () => {
    const { x, y } = await centerOf(page, (await drawn(page)).find(({ containerId }) => containerId === clerk.id)!.id);
    await page.mouse.dblclick(x, y);
    await expect(dialog(page).getByLabel("Name of lane 1")).toBeFocused();
    await page.keyboard.type("Registrar");
    await page.keyboard.press("Enter");
  });
  expect((await called(page, "Registrar"))?.id).toBe(clerk.id);

  await inDialog(async () => {
    await choose(page, "Edit lanes…");
    await dialog(page).getByRole("button", { name: "Move “Registrar” down" }).press("Enter");
    await expect(dialog(page).getByLabel("Name of lane 2")).toHaveValue("Registrar");
    await expect(dialog(page).getByRole("button", { name: "Move “Registrar” down" })).toBeFocused();
  });
  expect(await laneOf(register!)).toBe(clerk.id);

  await inDialog(async () => {
    await page.getByTestId("main-menu-trigger").click();
    await page.getByRole("button", { name: "Edit lanes…" }).click();
    await dialog(page).getByRole("button", { name: "Remove “Registrar”" }).click();
    await dialog(page).getByLabel("Move its steps to").selectOption("Manager");
    await dialog(page).getByRole("button", { name: "Remove", exact: true }).click();
    await expect(dialog(page).getByRole("textbox")).toHaveCount(2);
  });
  expect(await laneOf(register!)).toBe(manager.id);
});

test("frames are listed as lanes, by diagram", async ({ page, boardwise }) => {
  const frame = (name: string, y: number) => ({ id: name, name, type: "frame", x: 0, y, width: 600, height: 120 });
  boardwise.writeBoard("Plan", [frame("Stores", 160), frame("Sales", 0), frame("Audit", 900)]);
  await openBoard(page, "Plan");
  await choose(page, "Edit lanes…");
  await expect(dialog(page).getByRole("list")).toHaveCount(2);
  const names = (index: number) => dialog(page).getByRole("list").nth(index).getByRole("textbox").evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
  expect([await names(0), await names(1)]).toEqual([["Sales", "Stores"], ["Audit"]]);
  await dialog(page).getByRole("textbox").last().fill("Review");
  await page.keyboard.press("Enter");
  await expect.poll(() => element(page, "Audit")).toMatchObject({ name: "Review" });
});

test("copied shapes and Obsidian drawings open as new boards", async ({ page, boardwise }) => {
  boardwise.writeBoard("Plan", [box("a")]);
  await openBoard(page, "Plan");
  const scene = (type: string) => JSON.stringify({ type, elements: [box("b")], files: {} });
  const note = Buffer.from(`---\n\nexcalidraw-plugin: parsed\n\n---\n# Excalidraw Data\n\n%%\n## Drawing\n\`\`\`json\n${scene("excalidraw")}\n\`\`\`\n%%\n`);
  const opened = async (name: string) => {
    await expect(page.locator(".bw-status")).toContainText(name);
    await saved(page);
    expect(boardwise.readBoard(name)).toMatchObject({ type: "excalidraw", elements: [{ id: "b" }] });
  };

  await drop(page, "Copied.json", Buffer.from(scene("excalidraw/clipboard")), "application/json");
  await opened("Copied");
  await drop(page, "Vault.excalidraw.md", note, "text/markdown");
  await opened("Vault");
  await page.getByTestId("document-picker").setInputFiles({ name: "Note.md", mimeType: "text/markdown", buffer: note });
  await opened("Note");
  const chooser = page.waitForEvent("filechooser");
  await page.getByTestId("main-menu-trigger").click();
  await page.getByRole("button", { name: /^Open.*file/ }).click();
  await (await chooser).setFiles({ name: "Picked.excalidraw.md", mimeType: "text/markdown", buffer: note });
  await opened("Picked");

  await drop(page, "Torn.excalidraw.md", note.subarray(0, 100), "text/markdown");
  await expect(page.locator(".bw-notice")).toContainText("Torn.excalidraw.md");
  expect(boardwise.boardNames()).toHaveLength(5);
  expect(boardwise.readBoard("Plan").elements).toEqual([box("a")]);
});
