import type { Locator, Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "./fixtures";
import { CLAIMS, centerOf, clickElement, drop, editorState, elementIds, panel, steps } from "./workbench";

const DUTY = "The auditor must review the archive.";
const ASIDE = "It dates from last spring.";
const PROCEDURE = `# Claims

## Purpose

This procedure describes claims. ${ASIDE} ${DUTY}

## Procedure

${CLAIMS}
`;

const card = (page: Page): Locator => page.getByRole("region", { name: "Where this came from" });
const sentence = (page: Page, text: string): Locator => panel(page).getByRole("button", { name: text, exact: true });

async function openSource(page: Page): Promise<void> {
  await page.getByTestId("main-menu-trigger").click();
  await page.getByRole("button", { name: "Source text" }).click();
}

async function importText(page: Page, text = PROCEDURE): Promise<void> {
  await openBoard(page);
  await drop(page, "claims.md", Buffer.from(text));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);
}

test("a selected shape shows its quote with no record, clear of itself", async ({ page, boardwise }) => {
  const own = { version: 1, quote: "The <i>porter</i> locks up.", clause: "4.2", section: "Closing", reason: "The order is inferred." };
  const customData = { nodeType: "WorkflowStep", sourceDoc: "night.pdf", sourcePage: 7, confidence: "medium", boardwise: own };
  const box = { type: "rectangle", width: 160, height: 60, backgroundColor: "#e8f5e9", fillStyle: "solid" };
  boardwise.writeBoard("night", [
    { ...box, id: "lock", x: 0, y: 0, customData },
    { ...box, id: "gone", x: 0, y: 100, customData: { ...customData, boardwise: { ...own, gone: true } } },
    { ...box, id: "plain", x: 0, y: 200 },
  ]);
  await openBoard(page, "night");
  await clickElement(page, "gone");
  await expect(card(page)).toContainText("No longer in the document");
  await clickElement(page, "plain");
  await expect(card(page)).toBeHidden();
  await clickElement(page, "lock");
  for (const text of [own.quote, "Clause 4.2 · Page 7 · Section “Closing”", "Medium confidence. The order is inferred.", "night.pdf"]) {
    await expect(card(page)).toContainText(text);
  }
  await expect(panel(page)).toBeHidden();

  const [first, from] = [(await card(page).boundingBox())!, await centerOf(page, "lock")];
  await page.mouse.down();
  await page.mouse.move(first.x + first.width / 2, first.y + first.height / 2, { steps: 4 });
  await page.mouse.up();
  const [moved, to] = [(await card(page).boundingBox())!, await centerOf(page, "lock")];
  expect(to.x).toBeGreaterThan(from.x);
  expect(moved.y + moved.height).toBeLessThan(to.y - box.height / 2);

  await card(page).getByRole("button", { name: "Show in source" }).click();
  await expect(panel(page)).toContainText("The text of night.pdf was not found");
});

test("sentences and shapes lead to each other, and marks follow the board", async ({ page }) => {
  await importText(page);
  await page.reload();
  await saved(page);
  const [, approve, pay] = await steps(page);
  await clickElement(page, approve!.id);
  await card(page).getByRole("button", { name: "Show in source" }).click();
  const approval = sentence(page, "The manager approves the claim.");
  await expect(approval).toBeFocused();
  await expect(approval).toHaveAttribute("data-mark", "used");
  await expect(sentence(page, ASIDE)).toHaveAttribute("data-mark", "unused");

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const payment = sentence(page, "The accountant pays the refund.");
  await expect(payment).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Delete");
  await expect.poll(() => elementIds(page)).not.toContain(pay!.id);
  await expect(payment).toHaveAttribute("data-mark", "unused");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(payment).toHaveAttribute("data-mark", "used");
});

test("markup in a document stays text", async ({ page }) => {
  const markup = "It shows <img src=logo.png> and <b>bold</b> words.";
  await openBoard(page);
  await drop(page, "claims.txt", Buffer.from(`${markup}\n\n${CLAIMS}`));
  await page.getByRole("tab", { name: "Source" }).click();
  await expect(panel(page).getByRole("group", { name: "Text of the document" })).toContainText(markup);
});

test("a duty left out becomes a step, as one undo step", async ({ page }) => {
  await importText(page);
  const before = (await editorState(page)).elements;
  // On Undo, Excalidraw measures labels and arrows again, a fraction of a pixel differently.
  const restored = before.map(({ id, x, y, width }) => ({ id, x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), width: expect.closeTo(width, 0) }));
  await panel(page).getByRole("button", { name: DUTY }).click();
  await expect(sentence(page, DUTY)).toBeFocused();
  await expect(panel(page).getByText("1 possible duty left out")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await expect(sentence(page, ASIDE)).toBeFocused();
  await expect(panel(page).getByRole("button", { name: "Make a step" })).toHaveCount(2);
  await panel(page).getByRole("button", { name: "Next possible duty" }).click();
  await expect(sentence(page, DUTY)).toHaveAttribute("aria-current", "true");

  // The second round draws over the ids that Undo left deleted.
  for (let round = 0; round < 2; round++) {
    await panel(page).getByRole("button", { name: "Make a step" }).click();
    await expect(sentence(page, DUTY)).toHaveAttribute("data-mark", "used");
    await expect(card(page)).toContainText(DUTY);
    await expect(panel(page).getByText("possible duty")).toBeHidden();
    expect(await steps(page)).toHaveLength(4);
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => elementIds(page)).toHaveLength(before.length);
    expect((await editorState(page)).elements).toMatchObject(restored);
    await expect(sentence(page, DUTY)).toHaveAttribute("data-mark", "duty");
  }
});

test("a selection finds its document among several, and its sentence far down", async ({ page }) => {
  const preamble = Array.from({ length: 80 }, (_, i) => `Edition ${i + 1} is obsolete.`).join("\n\n");
  await importText(page, PROCEDURE.replace("## Procedure", `${preamble}\n\n## Procedure`));
  await drop(page, "parcels.txt", Buffer.from("1. The courier collects the parcel.\n2. The porter weighs the parcel.\n3. The driver delivers the parcel."));
  await expect(panel(page).getByText("parcels.txt")).toBeVisible();
  await openSource(page);
  const chooser = panel(page).getByRole("combobox", { name: "Document" });
  await expect(sentence(page, "The porter weighs the parcel.")).toBeVisible();

  await chooser.selectOption({ label: "claims.md" });
  await sentence(page, "The manager approves the claim.").click();
  await chooser.selectOption({ label: "parcels.txt" });
  await page.locator(".excalidraw-container").focus();
  await page.keyboard.press("Shift+1");
  await clickElement(page, (await steps(page))[2]!.id);
  await expect(sentence(page, "The accountant pays the refund.")).toBeInViewport();
  await expect(sentence(page, "The accountant pays the refund.")).toHaveAttribute("aria-current", "true");
});
