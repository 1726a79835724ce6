import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { binary, type Boardwise, type SceneFile } from "./boardwise";
import { expect, openBoard, saved } from "./fixtures";

export const DOCX = join(import.meta.dirname, "../../testdata/documents/purchasing.en.docx");
export const BOARD = "purchasing.en-board";
export const CLAIMS = "1. The clerk registers the claim.\n2. The manager approves the claim.\n3. The accountant pays the refund.";

export type Element = SceneFile["elements"][number] & { x: number; y: number; width: number; height: number };

export const panel = (page: Page): Locator => page.getByRole("complementary", { name: "Analysis and import" });
export const finding = (page: Page, rule: string): Locator => panel(page).locator(`[data-rule="${rule}"]`);
export const highlight = (page: Page, id: string): Locator => page.locator(`.highlight[data-element="${id}"] > path`);

/** Drags a file onto the canvas, as the browser reports it. */
export async function drop(page: Page, name: string, content: Buffer, type = ""): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(file.base64), (c) => c.charCodeAt(0))], file.name, { type: file.type }));
      return transfer;
    },
    { name, type, base64: content.toString("base64") },
  );
  for (const event of ["dragenter", "dragover", "drop"]) {
    await page.locator("canvas.interactive").dispatchEvent(event, { dataTransfer, clientX: 500, clientY: 400 });
  }
}

/** From a first visit to the sample document's board, saved. */
export async function importSample(page: Page): Promise<void> {
  await openBoard(page);
  await drop(page, basename(DOCX), readFileSync(DOCX));
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);
}

/** Has the command make the sample document's board, for a test that is not about import. */
export function storeSample({ boardsDir, home }: Boardwise): void {
  execFileSync(binary, ["import", DOCX, "--lang", "en", "--boards-dir", boardsDir], { cwd: home, stdio: "pipe" });
}

export async function openSample(page: Page, boardwise: Boardwise): Promise<void> {
  storeSample(boardwise);
  await openBoard(page, BOARD);
}

/** Clicks Analyze and waits until it is done. */
export async function analyze(page: Page): Promise<void> {
  const button = page.getByRole("button", { name: "Analyze", exact: true });
  await button.click();
  await expect(button).toHaveAttribute("aria-busy", "false");
}

/** Excalidraw's own elements and view, read through React, as a witness that is independent of the overlay. */
export async function editorState(page: Page): Promise<{ elements: Element[]; scrollX: number; scrollY: number; zoom: number }> {
  // It is found and read in one go, since a switch of boards replaces it. Playwright carries text much faster than objects.
  const state = await page.waitForFunction(() => {
    const container = document.querySelector(".excalidraw-container");
    if (!container) return "";
    interface Fiber {
      return: Fiber;
      stateNode?: {
        scene?: { getNonDeletedElements(): never[] };
        state: { scrollX: number; scrollY: number; zoom: { value: number } };
      };
    }
    let fiber = Object.entries(container).find(([key]) => key.startsWith("__reactFiber"))?.[1] as Fiber;
    while (!fiber.stateNode?.scene) fiber = fiber.return;
    const { scrollX, scrollY, zoom } = fiber.stateNode.state;
    return JSON.stringify({ elements: fiber.stateNode.scene.getNonDeletedElements(), scrollX, scrollY, zoom: zoom.value });
  });
  return JSON.parse(await state.jsonValue());
}

export const elementIds = async (page: Page): Promise<string[]> => (await editorState(page)).elements.map(({ id }) => id);

export async function steps(page: Page): Promise<Element[]> {
  return (await editorState(page)).elements.filter((e) => e.type === "rectangle" && e.customData?.nodeType === "WorkflowStep");
}

/** Where the middle of an element is on screen. */
export async function centerOf(page: Page, id: string): Promise<{ x: number; y: number }> {
  const { elements, scrollX, scrollY, zoom } = await editorState(page);
  const { x, y, width, height } = elements.find((element) => element.id === id)!;
  return { x: (x + width / 2 + scrollX) * zoom, y: (y + height / 2 + scrollY) * zoom };
}

export async function clickElement(page: Page, id: string): Promise<void> {
  const { x, y } = await centerOf(page, id);
  await page.mouse.click(x, y);
}

/** Breaks the board: a copy of a step, joined to nothing. Returns its id. */
export async function strayStep(page: Page): Promise<string> {
  const before = await steps(page);
  await clickElement(page, before[0]!.id);
  await page.keyboard.press("ControlOrMeta+d");
  await expect.poll(() => steps(page)).toHaveLength(before.length + 1);
  return (await steps(page)).find((step) => !before.some(({ id }) => id === step.id))!.id;
}

export async function expectOutlined(page: Page, id: string): Promise<void> {
  await expect
    .poll(async () => {
      const [box, center] = [await highlight(page, id).boundingBox(), await centerOf(page, id)];
      return box ? Math.hypot(box.x + box.width / 2 - center.x, box.y + box.height / 2 - center.y) : Infinity;
    })
    .toBeLessThan(1.5);
}
