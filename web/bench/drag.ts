// Drags a step on the real page and on a bare Excalidraw. The mouse and the CPU's clock are out of a page's reach, so this is no Case.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build, preview, type InlineConfig } from "vite";
import type { Boardwise } from "../e2e/boardwise";
import { binary, expect, openBoard, test } from "../e2e/fixtures";
import { analyze, centerOf, editorState, steps } from "../e2e/workbench";
import { selfHostedFonts } from "../self-hosted-fonts";
import { median, spread } from "./figures";

const STEPS = 300;
const FRAMES = 60;
const ROUNDS = 11;
const TARGET = 1.1;
const DRAGGED = "step-1";

const bareSite: InlineConfig = {
  configFile: false,
  root: join(import.meta.dirname, "bare"),
  plugins: [selfHostedFonts()],
  logLevel: "error",
  build: { outDir: join(import.meta.dirname, "../../bin/bench/bare"), emptyOutDir: true, reportCompressedSize: false },
  preview: { host: "127.0.0.1", port: 0 },
};

/** Imports a procedure and marks every other step as doubtful, so that there is much to highlight. */
function writeBoard(boardwise: Boardwise) {
  const [roles, verbs] = [["clerk", "manager", "accountant"], ["registers", "signs", "prints", "archives"]];
  const clauses = Array.from({ length: STEPS }, (_, n) => `${n + 1}. The ${roles[n % roles.length]} ${verbs[n % verbs.length]} the form.`);
  writeFileSync(join(boardwise.home, "long.txt"), clauses.join("\n"));
  execFileSync(binary, ["import", "long.txt", "--boards-dir", boardwise.boardsDir], { cwd: boardwise.home, stdio: "pipe" });
  const { elements } = boardwise.readBoard("long-board");
  const doubtful = elements.filter(({ id }) => /^step-\d*[13579]$/.test(id));
  for (const step of doubtful) step.customData = { ...step.customData, confidence: "low" };
  boardwise.writeBoard("long-board", elements);
}

/** Drags once round a circle, a move to a frame, and returns the main thread's CPU time for one frame. */
async function workPerFrame(page: Page): Promise<number> {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
  const { x, y } = await centerOf(page, DRAGGED);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const start = await clock();
  for (let frame = 1; frame <= FRAMES; frame++) {
    const angle = (2 * Math.PI * frame) / FRAMES;
    await page.mouse.move(x + 40 * Math.sin(angle), y + 40 * (1 - Math.cos(angle)));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const work = (await clock()) - start;
  await page.mouse.up();
  await session.detach();
  return work / FRAMES;
}

const versionOn = async (page: Page) => Number((await steps(page)).find(({ id }) => id === DRAGGED)?.version);

test("drag", async ({ page, browser, boardwise }) => {
  writeBoard(boardwise);
  await openBoard(page, "long-board");
  await analyze(page);
  await expect(page.locator(`.highlight[data-element="${DRAGGED}"]`)).toBeVisible();
  expect(await steps(page)).toHaveLength(STEPS);

  await build(bareSite);
  const server = await preview(bareSite);
  const bare = await browser.newPage({ viewport: page.viewportSize() });
  await bare.goto(server.resolvedUrls!.local[0]!);
  const { elements, scrollX, scrollY, zoom } = await editorState(page);
  await bare.evaluate((scene) => window.show(scene), JSON.stringify({ elements, appState: { scrollX, scrollY, zoom: { value: zoom } } }));
  await expect(bare.locator("canvas.interactive")).toBeVisible();
  await expect.poll(() => steps(bare)).toHaveLength(STEPS);

  const [ours, theirs]: [number[], number[]] = [[], []];
  const sides: [Page, number[]][] = [[page, ours], [bare, theirs]];
  for (let round = -1; round < ROUNDS; round++) {
    for (const [side, times] of sides.reverse()) {
      const before = await versionOn(side);
      const work = await workPerFrame(side);
      expect((await versionOn(side)) - before, "the step moved in each frame").toBeGreaterThanOrEqual(FRAMES - 2);
      if (round >= 0) times.push(work);
    }
  }
  const ratio = median(ours) / median(theirs);
  console.log(
    `Drag a step, ${STEPS} steps, ${await page.locator(".highlight").count()} highlights, work in a frame, median of ${ROUNDS}\n` +
      `  Boardwise: ${spread(ours)}\n  Excalidraw alone: ${spread(theirs)}\n` +
      `  Ratio: ${ratio.toFixed(2)}, target ${TARGET}: ${ratio <= TARGET ? "met" : "MISSED"}`,
  );
  await bare.close();
  await server.close();
});
