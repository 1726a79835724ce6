import type { Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "./fixtures";
import { centerOf, drop, editorState, panel, steps, type Element } from "./workbench";

const PROCEDURE = [
  "1. The clerk registers the claim.",
  "2. If the claim is valid, the manager approves the refund. Otherwise, the clerk rejects the claim.",
].join("\n");

type Point = { x: number; y: number };
type Binding = { elementId: string } | null;
type Arrow = Element & { points: [number, number][]; startBinding: Binding; endBinding: Binding };

const elements = async (page: Page) => (await editorState(page)).elements;
const byId = async (page: Page, id: string) => (await elements(page)).find((element) => element.id === id)!;
const labelOf = async (page: Page, id: string) => (await elements(page)).find(({ containerId }) => containerId === id)!;
const boxOf = ({ x, y, width, height }: Element) => ({ x, y, width, height });
const middleOf = ({ x, y, width, height }: Element) => ({ x: x + width / 2, y: y + height / 2 });
const pathOf = (arrow: Arrow) => arrow.points.map(([x, y]) => ({ x: arrow.x + x, y: arrow.y + y }));
const gap = (p: Point, { x, y, width, height }: Element) => Math.hypot(Math.max(x - p.x, 0, p.x - x - width), Math.max(y - p.y, 0, p.y - y - height));

async function arrowsAt(page: Page, id: string): Promise<Arrow[]> {
  const arrows = (await elements(page)).filter(({ type }) => type === "arrow") as Arrow[];
  return arrows.filter(({ startBinding, endBinding }) => startBinding?.elementId === id || endBinding?.elementId === id);
}

async function onScreen(page: Page, { x, y }: Point): Promise<Point> {
  const { scrollX, scrollY, zoom } = await editorState(page);
  return { x: (x + scrollX) * zoom, y: (y + scrollY) * zoom };
}

async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

test("an imported board stands up to editing by hand", async ({ page }) => {
  await openBoard(page);
  await drop(page, "claims.txt", Buffer.from(PROCEDURE));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);

  await test.step("box-selecting does not move a lane", async () => {
    const lanes = async () => (await elements(page)).filter(({ id }) => id.startsWith("swimlane-")).map(boxOf);
    const [before, step] = [await lanes(), (await steps(page))[0]!];
    expect(before).not.toEqual([]);

    const [from, to] = [{ x: step.x - 30, y: step.y - 15 }, { x: step.x + step.width + 15, y: step.y + step.height + 15 }];
    await drag(page, await onScreen(page, from), await onScreen(page, to));
    await page.keyboard.press("ArrowDown");
    await expect.poll(async () => (await byId(page, step.id)).y).toBe(step.y + 1);
    expect(await lanes()).toEqual(before);
  });

  await test.step("an edited label does not jump", async () => {
    for (const id of ["step-0", "decision-0"]) {
      const [shape, label, at] = [await byId(page, id), await labelOf(page, id), await centerOf(page, id)];
      await page.mouse.dblclick(at.x, at.y);
      await page.locator("textarea.excalidraw-wysiwyg").fill(`${label.originalText as string}!`);
      await page.keyboard.press("Escape");
      await expect.poll(async () => (await labelOf(page, id)).text).toBe(`${label.text as string}!`);

      const [was, now] = [middleOf(label), middleOf(await labelOf(page, id))];
      expect(Math.hypot(now.x - was.x, now.y - was.y)).toBeLessThan(1);
      expect(boxOf(await byId(page, id))).toEqual(boxOf(shape));
    }
  });

  await test.step("a dragged step keeps its arrows and branch labels", async () => {
    const branch = (await arrowsAt(page, "decision-0")).find(({ startBinding }) => startBinding?.elementId === "decision-0")!;
    const step = await byId(page, branch.endBinding!.elementId);
    const [before, label] = [await arrowsAt(page, step.id), await labelOf(page, branch.id)];

    const from = await centerOf(page, step.id);
    await drag(page, from, { x: from.x + 70, y: from.y + 25 });
    await expect.poll(async () => (await byId(page, step.id)).x).toBeGreaterThan(step.x + 50);

    const after = await arrowsAt(page, step.id);
    expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    for (const arrow of after) {
      const path = pathOf(arrow);
      expect(gap(path[0]!, await byId(page, arrow.startBinding!.elementId))).toBeLessThan(10);
      expect(gap(path.at(-1)!, await byId(page, arrow.endBinding!.elementId))).toBeLessThan(10);
      const slants = path.slice(1).map((p, i) => Math.min(Math.abs(p.x - path[i]!.x), Math.abs(p.y - path[i]!.y)));
      expect(Math.max(...slants)).toBeLessThan(1);
    }

    // A label's stored position is stale after a drag, so it is found as a person would: in the middle of its arrow.
    const path = pathOf(after.find(({ id }) => id === branch.id)!);
    const [p, q] = [path[(path.length - 1) >> 1]!, path[path.length >> 1]!];
    const middle = await onScreen(page, { x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 });
    await page.mouse.click(middle.x, middle.y);
    await page.keyboard.press("Enter");
    await expect(page.locator("textarea.excalidraw-wysiwyg")).toHaveValue(label.originalText as string);
  });
});
