import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { box, drawEllipse, pixelsOf } from "./drawing";
import { expect, hold, openBoard, saved, test } from "./fixtures";

const green = [0xe8, 0xf5, 0xe9];
const blue = [0xe3, 0xf2, 0xfd];

test.beforeEach(({ boardwise }) => boardwise.writeBoard("Plan", [box("a")]));

test("opening shows the content and rewrites nothing; a save keeps what Excalidraw would drop", async ({ page, boardwise }) => {
  const far = { x: 9000, y: -7000 };
  const dropped = [
    { id: "note", type: "hologram", depth: 3 },
    box("speck", { ...far, width: 0, height: 0 }),
    box("blank", { ...far, type: "text", text: "" }),
    box("torn", { ...far, type: "arrow", points: [null, null] }),
  ];
  const elements = [box("far", { ...far, layer: "from another tool" }), ...dropped];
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

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => boardwise.readBoard("Plan").elements[0]).toMatchObject({ x: far.x + 1, layer: "from another tool" });
  await page.keyboard.press("Delete");
  await expect.poll(() => boardwise.readBoard("Plan").elements).toEqual(dropped);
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

test("edits made just before the tab closes are saved by the next one", async ({ page, context, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openBoard(page, "Plan");
  await drawEllipse(page);
  await page.close();
  const next = await context.newPage();
  await openBoard(next, "Plan");
  await expect.poll(() => boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse"]);
  await saved(next);
});

test("a conflict outlasts a reload, and both versions are kept", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  await openBoard(page, "Plan");
  await boardwise.stop();
  await drawEllipse(page);
  boardwise.writeBoard("Plan", [box("a", { type: "diamond" })]);
  await boardwise.start();
  await expect(page.locator("dialog")).toContainText("changed elsewhere");
  await page.reload();
  expect(boardwise.typesOn("Plan")).toEqual(["diamond"]);
  await page.getByRole("button", { name: "Use my version" }).click();
  await saved(page);
  expect(boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse"]);
  expect(boardwise.typesOn("Plan (other version)")).toEqual(["diamond"]);
});

test("switching boards during a save writes to the board that was edited", async ({ page, boardwise }) => {
  boardwise.writeBoard("Other", [box("b", { type: "diamond" })]);
  await openBoard(page, "Plan");
  const release = await hold(page, "**/api/boards/Plan");
  await drawEllipse(page);
  await page.getByRole("button", { name: "Boards", exact: true }).click();
  await page.getByRole("button", { name: /^Other/ }).click();
  await expect(page.locator(".bw-status")).toContainText("Other");
  release();
  await expect.poll(() => boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse"]);
  expect(boardwise.typesOn("Other")).toEqual(["diamond"]);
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
  await expect.poll(() => boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse", "ellipse"]);
  await saved(page);
});
