import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Boardwise } from "./boardwise";
import { box, drawEllipse, pixelsOf } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";

const types = (boardwise: Boardwise, name: string) => boardwise.readBoard(name).elements.map((element) => element.type);
const green = [0xe8, 0xf5, 0xe9];
const blue = [0xe3, 0xf2, 0xfd];

test.beforeEach(({ boardwise }) => boardwise.writeBoard("Plan", [box("a")]));

test("opening shows the content and rewrites nothing; a save keeps what Excalidraw would drop", async ({ page, boardwise }) => {
  const elements = [box("far", { x: 9000, y: -7000 }), { id: "note", type: "hologram", depth: 3 }];
  const extra = { appState: { gridSize: null, otherTool: 1 }, files: { spare: { id: "spare" } }, owner: "another tool" };
  boardwise.writeBoard("Plan", elements, extra);
  const before = readFileSync(boardwise.boardPath("Plan"), "utf8");
  await openBoard(page, "Plan");
  await expect.poll(() => pixelsOf(page, green)).toBeGreaterThan(1000);
  await page.mouse.click(683, 384);
  await page.mouse.wheel(0, 50);
  await saved(page);
  expect(readFileSync(boardwise.boardPath("Plan"), "utf8")).toBe(before);

  await drawEllipse(page);
  await saved(page);
  const after = boardwise.readBoard("Plan");
  expect(after).toMatchObject(extra);
  expect(after.elements).toEqual([...elements, expect.objectContaining({ type: "ellipse" })]);
});

test("changes from the disk and from another tab show up", async ({ page, context, boardwise }) => {
  await openBoard(page, "Plan");
  boardwise.writeBoard("Plan", [box("a", { backgroundColor: "#e3f2fd" })]);
  const written = readFileSync(boardwise.boardPath("Plan"), "utf8");
  await expect.poll(() => pixelsOf(page, blue)).toBeGreaterThan(1000);
  await saved(page);
  expect(readFileSync(boardwise.boardPath("Plan"), "utf8")).toBe(written);

  const other = await context.newPage();
  await openBoard(other, "Plan");
  await other.keyboard.press("Control+a");
  await other.keyboard.press("Delete");
  await expect.poll(() => pixelsOf(page, blue)).toBe(0);
});

test("edits made with the proxy down are saved when it returns", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openBoard(page, "Plan");
  await boardwise.stop();
  await drawEllipse(page);
  await expect(page.locator(".bw-status")).toContainText("Offline");
  await boardwise.start();
  await saved(page);
  expect(types(boardwise, "Plan")).toEqual(["rectangle", "ellipse"]);
});

test("edits made just before the tab closes are saved by the next one", async ({ page, context, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openBoard(page, "Plan");
  await boardwise.stop();
  await drawEllipse(page);
  await page.close();
  await boardwise.start();
  await openBoard(await context.newPage(), "Plan");
  await expect.poll(() => types(boardwise, "Plan")).toEqual(["rectangle", "ellipse"]);
});

for (const { choice, mine, theirs, reload } of [
  { choice: "Use my version", mine: "Plan", theirs: "Plan (other version)", reload: true },
  { choice: "Use the other version", mine: "Plan (my version)", theirs: "Plan", reload: false },
]) {
  test(`a conflict keeps both versions: ${choice}`, async ({ page, boardwise, expectedErrors }) => {
    expectedErrors.push(/net::ERR_/);
    await openBoard(page, "Plan");
    await boardwise.stop();
    await drawEllipse(page);
    boardwise.writeBoard("Plan", [box("a", { type: "diamond" })]);
    await boardwise.start();
    await expect(page.locator("dialog")).toContainText("changed elsewhere");
    if (reload) await page.reload();
    expect(types(boardwise, "Plan")).toEqual(["diamond"]);
    await page.getByRole("button", { name: choice }).click();
    await saved(page);
    expect(types(boardwise, mine)).toEqual(["rectangle", "ellipse"]);
    expect(types(boardwise, theirs)).toEqual(["diamond"]);
  });
}

test("switching boards during a save writes to the board that was edited", async ({ page, boardwise }) => {
  boardwise.writeBoard("Other", [box("b", { type: "diamond" })]);
  await openBoard(page, "Plan");
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/api/boards/Plan", (route) => held.then(() => route.continue()));
  await drawEllipse(page);
  await page.getByRole("button", { name: "Boards", exact: true }).click();
  await page.getByRole("button", { name: /^Other/ }).click();
  await expect(page.locator(".bw-status")).toContainText("Other");
  release();
  await expect.poll(() => types(boardwise, "Plan")).toEqual(["rectangle", "ellipse"]);
  expect(types(boardwise, "Other")).toEqual(["diamond"]);
});

test("a missing, empty or foreign file gets a message and is never overwritten", async ({ page, boardwise }) => {
  await openBoard(page, "Nowhere");
  await expect(page.locator("dialog")).toContainText("Nowhere");
  writeFileSync(boardwise.boardPath("Empty"), "");
  await openBoard(page, "Empty");
  await expect(page.locator("dialog")).toContainText("Empty.excalidraw is empty");
  writeFileSync(boardwise.boardPath("Foreign"), "[1]");
  await openBoard(page, "Foreign");
  await expect(page.locator("dialog")).toContainText("Foreign.excalidraw is not an Excalidraw scene");
  await page.keyboard.press("Escape");
  await drawEllipse(page);
  await saved(page);
  expect(boardwise.boardNames()).toEqual(["Empty", "Foreign", "Plan", "Untitled"]);
  expect(["Empty", "Foreign"].map((name) => readFileSync(boardwise.boardPath(name), "utf8"))).toEqual(["", "[1]"]);
});

test("a board deleted on disk can be saved again", async ({ page, boardwise }) => {
  await openBoard(page, "Plan");
  rmSync(boardwise.boardPath("Plan"));
  await page.getByRole("button", { name: "Save it again" }).click();
  await saved(page);
  expect(boardwise.readBoard("Plan").elements).toEqual([box("a")]);
});

test("a copy of an element loses its node in the graph, and the original keeps it", async ({ page, boardwise }) => {
  const synced = { nodeType: "WorkflowStep", nodeId: "step-7", synced: true };
  const detached = { ...synced, nodeId: null, synced: false };
  boardwise.writeBoard("Plan", [box("a", { customData: synced })]);
  await openBoard(page, "Plan");
  await page.mouse.move(683, 384);
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.mouse.move(900, 500, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.up("Alt");
  await page.mouse.click(683, 384);
  await page.keyboard.press("Control+d");
  await saved(page);
  const { elements } = boardwise.readBoard("Plan");
  expect(elements.find(({ id }) => id === "a")?.customData).toEqual(synced);
  expect(elements.filter(({ id }) => id !== "a").map(({ customData }) => customData)).toEqual([detached, detached]);
});

test("a reload before any save has gone through loses nothing", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openBoard(page, "Plan");
  let holding = true;
  await page.route("**/api/boards/Plan", (route) => (holding ? undefined : route.continue()));
  const save = page.waitForRequest((request) => request.method() === "PUT");
  await drawEllipse(page);
  await save;
  await drawEllipse(page, 900, 200);
  holding = false;
  await page.reload();
  await expect.poll(() => types(boardwise, "Plan")).toEqual(["rectangle", "ellipse", "ellipse"]);
  await saved(page);
});
