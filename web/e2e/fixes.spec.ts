import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { box } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";
import { analyze, centerOf, editorState, finding, highlight, panel } from "./workbench";

type Point = [x: number, y: number];

const rows = (page: Page) => panel(page).locator(".finding");
const fixes = (page: Page) => panel(page).getByRole("group", { name: "Fixes" });
const settled = (page: Page) => expect(panel(page).locator(".panel-body[aria-busy=false]")).toBeVisible();

/** What the board says. Undo fits arrows and labels to their shapes afresh, so their geometry is left out. */
async function drawing(page: Page): Promise<unknown[]> {
  const end = (binding: unknown) => (binding as { elementId: string } | null | undefined)?.elementId;
  return (await editorState(page)).elements.map((e) => ({
    id: e.id,
    text: e.originalText,
    data: e.customData ?? {},
    ends: [end(e.startBinding), end(e.endBinding)],
    box: e.type === "arrow" || e.containerId ? undefined : [e.x, e.y, e.width, e.height],
  }));
}

async function draw(page: Page, tool: string, from: Point, to: Point, label?: string) {
  await page.locator(`label:has([data-testid=toolbar-${tool}])`).click();
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  if (!label) return;
  await page.keyboard.press("Enter");
  await page.locator("textarea.excalidraw-wysiwyg").fill(label);
  await page.keyboard.press("Escape");
}

const node = (id: string, label: string, x: number, y: number, confidence?: string) => [
  box(id, { x, y, customData: { nodeType: "WorkflowStep", confidence }, boundElements: [{ id: `${id}-label`, type: "text" }] }),
  { id: `${id}-label`, type: "text", x: x + 20, y: y + 20, width: 80, height: 20, fontSize: 16, text: label, containerId: id },
];

function arrow(from: string, to: string, [x, y]: Point, [dx, dy]: Point) {
  const binding = (elementId: string) => ({ elementId, focus: 0, gap: 2 });
  const size = { width: Math.abs(dx), height: Math.abs(dy) };
  return { id: `${from}-${to}`, type: "arrow", x, y, ...size, points: [[0, 0], [dx, dy]], endArrowhead: "arrow", startBinding: binding(from), endBinding: binding(to) };
}

const chain = (confidence?: string) => [
  ...node("a", "Take call", 0, 0),
  ...node("b", "Log fault", 240, 0, confidence),
  ...node("c", "Try repair", 480, 0, confidence),
  arrow("a", "b", [122, 30], [116, 0]),
  arrow("b", "c", [362, 20], [116, 0]),
];

test("a process drawn by hand becomes clean through the offered fixes, each one undo step", async ({ page, boardwise }) => {
  test.slow();
  boardwise.writeBoard("sketch", []);
  await openBoard(page, "sketch");
  await draw(page, "rectangle", [310, 200], [450, 270], "Take order");
  await draw(page, "diamond", [520, 175], [720, 295], "In stock?");
  await draw(page, "rectangle", [830, 200], [970, 270], "Ship goods");
  await draw(page, "rectangle", [550, 390], [690, 460], "Buy parts");
  await draw(page, "rectangle", [830, 390], [970, 460], "Ship goods");
  await draw(page, "rectangle", [310, 560], [450, 630], "Send bill");
  await draw(page, "arrow", [453, 235], [520, 235]);
  await draw(page, "arrow", [720, 235], [827, 235], "Yes");
  await draw(page, "arrow", [620, 295], [620, 387]);
  // With this key held, Excalidraw binds nothing.
  await page.keyboard.down("ControlOrMeta");
  await draw(page, "arrow", [693, 425], [827, 425]);
  await page.keyboard.up("ControlOrMeta");
  await page.mouse.click(700, 660);

  await analyze(page);
  for (const rule of ["isolated-step", "missing-performer", "unlabelled-branch", "duplicate-name", "loose-arrow", "unclassified-shape"]) {
    await expect(finding(page, rule), rule).toHaveCount(1);
  }

  const answers: Partial<Record<string, string>> = { "missing-performer": "Sales desk", "unlabelled-branch": "No" };
  await rows(page).first().click();
  for (let applied = 0; (await rows(page).count()) > 0; applied++) {
    expect(applied, "fixes applied").toBeLessThan(12);
    const row = panel(page).locator(".finding[aria-current=true]");
    await expect(row).toBeFocused();
    const [rule, wording] = [(await row.getAttribute("data-rule"))!, await row.locator("small").innerText()];
    await test.step(`${rule}: ${wording}`, async () => {
      const same = finding(page, rule).filter({ hasText: wording });
      const before = await drawing(page);
      const answer = answers[rule];
      if (answer) {
        await fixes(page).getByRole("textbox").clear();
        await page.keyboard.type(answer);
        expect(await drawing(page), "typing leaves the canvas alone").toEqual(before);
        await page.keyboard.press("Enter");
      } else {
        await fixes(page).getByRole("button").first().click();
      }
      await expect(same).toHaveCount(0);
      await settled(page);
      const [after, left] = [await drawing(page), await rows(page).count()];
      if (left > 0) await expect(row).toBeFocused();

      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => drawing(page)).toEqual(before);
      await expect(same).toHaveCount(1);
      await page.keyboard.press("ControlOrMeta+Shift+z");
      await expect.poll(() => drawing(page)).toEqual(after);
      await expect(same).toHaveCount(0);
      await expect(rows(page)).toHaveCount(left);
      if (left > 0) await row.focus();
    });
  }
  await expect(panel(page).getByRole("heading", { name: "No problems found" })).toBeVisible();
  const texts = (await editorState(page)).elements.flatMap(({ text }) => text ?? []).map((text) => String(text).replace(/\s+/g, " "));
  expect(texts).toEqual(expect.arrayContaining(["Take order", "In stock?", "Ship goods", "Buy parts", "Send bill", "Yes", "No", "Sales desk"]));
});

test("all findings of a kind are fixed at once, as one undo step, even with the proxy gone", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  boardwise.writeBoard("doubts", chain("medium"));
  await openBoard(page, "doubts");
  await analyze(page);
  await expect.poll(() => Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)))).toContain("edit");
  await boardwise.stop();
  const before = await drawing(page);
  await finding(page, "medium-confidence").first().click();
  await fixes(page).getByRole("button", { name: "Fix all 2" }).click();
  await expect(finding(page, "medium-confidence")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => drawing(page)).toEqual(before);
  await expect(finding(page, "medium-confidence")).toHaveCount(2);
});

test("a waiver needs a reason, survives a reload and can be withdrawn", async ({ page, boardwise }) => {
  boardwise.writeBoard("waiver", [...chain(), ...node("d", "Audit", 240, 200)]);
  await openBoard(page, "waiver");
  await analyze(page);
  await expect(highlight(page, "d").and(page.locator("[data-severity=critical] > *"))).toHaveCount(1);
  const total = await rows(page).count();
  await finding(page, "isolated-step").click();
  await fixes(page).getByRole("button", { name: "Waive…" }).click();
  await page.keyboard.press("Enter");
  await expect(fixes(page).getByRole("alert")).toBeVisible();
  await page.keyboard.type("Done once a year");
  await page.keyboard.press("Enter");

  const waived = panel(page).locator(".waived");
  await expect(waived).toContainText("Done once a year");
  await saved(page);
  await page.reload();
  await saved(page);
  await analyze(page);
  await expect(waived).toContainText("Done once a year");
  await expect(rows(page)).toHaveCount(total - 1);
  await expect(page.locator(".highlight[data-severity=critical]")).toHaveCount(0);

  await waived.getByRole("button", { name: "Withdraw the waiver" }).click();
  await expect(finding(page, "isolated-step")).toHaveCount(1);
  await expect(waived).toHaveCount(0);
});

test("a flow fault shows its path, which follows the view and never enters the file", async ({ page, boardwise }) => {
  boardwise.writeBoard("loop", [...chain(), arrow("c", "b", [478, 45], [-116, 0])]);
  await openBoard(page, "loop");
  await saved(page);
  const file = readFileSync(boardwise.boardPath("loop"));
  await analyze(page);
  await expect(page.locator(".flow-path")).toHaveCount(0);
  await finding(page, "endless-loop").click();

  const onPath = (id: string) => page.locator(`.flow-path [data-element="${id}"]`);
  await expect(onPath("a").locator("text")).toHaveText("1");
  await expect(onPath("b").locator("text")).toHaveText("2");
  await expect(onPath("a-b").locator("> g").first()).toHaveAttribute("transform", /rotate\(0\)/);
  const offCenter = async () => {
    const [{ x, y, width, height }, center] = [(await onPath("a-b").locator("> path").boundingBox())!, await centerOf(page, "a-b")];
    return Math.hypot(x + width / 2 - center.x, y + height / 2 - center.y);
  };
  const start = await editorState(page);
  await page.mouse.move(600, 600);
  await page.mouse.wheel(-60, 40);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(async () => (await editorState(page)).zoom).toBeGreaterThan(start.zoom);
  await expect.poll(offCenter).toBeLessThan(1.5);

  await saved(page);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.reload();
  await saved(page);
  expect(readFileSync(boardwise.boardPath("loop")).equals(file)).toBe(true);
});
