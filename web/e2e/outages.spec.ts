import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { box, drawEllipse } from "./drawing";
import { expect, hold, openBoard, saved, test } from "./fixtures";
import { elementIds } from "./workbench";

const status = (page: Page) => page.locator(".bw-status");

test.beforeEach(({ boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  boardwise.writeBoard("Plan", [box("a")]);
});

test("edits outlast the proxy and the tab, and go to no other project", async ({ page, context, boardwise }) => {
  await test.step("the proxy goes and comes back", async () => {
    await openBoard(page, "Plan");
    await boardwise.stop();
    await drawEllipse(page);
    await expect(status(page)).toContainText("Offline");
    await boardwise.start();
    await saved(page);
    expect(boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse"]);
  });

  await test.step("another project's proxy takes its address", async () => {
    const elsewhere = join(boardwise.home, "elsewhere");
    mkdirSync(elsewhere);
    await boardwise.stop();
    await drawEllipse(page, 900, 200);
    await status(page).getByRole("button", { name: "Boards", exact: true }).click();
    await page.getByRole("button", { name: "New board" }).click();
    await expect(status(page)).toContainText("Untitled");
    await boardwise.start(elsewhere);
    await expect(page.locator(".bw-notice", { hasText: "“Plan” wait in this browser" })).toContainText(boardwise.boardsDir);
    await drawEllipse(page, 900, 200);
    await saved(page);
    expect(readdirSync(elsewhere).filter((file) => file.endsWith(".excalidraw"))).toEqual(["Untitled.excalidraw"]);
  });

  await test.step("the tab closes, and the next one saves what waited", async () => {
    await page.close();
    await boardwise.stop();
    await boardwise.start();
    await openBoard(await context.newPage(), "Plan");
    await expect.poll(() => boardwise.boardNames()).toEqual(["Plan", "Untitled"]);
    expect([boardwise.typesOn("Plan"), boardwise.typesOn("Untitled")]).toEqual([["rectangle", "ellipse", "ellipse"], []]);
  });
});

test("two tabs and an outside editor all keep their work, though one tab closes right after its edit", async ({ page, context, boardwise }) => {
  const other = await context.newPage();
  await Promise.all([openBoard(page, "Plan"), openBoard(other, "Plan")]);
  await drawEllipse(other);
  await expect.poll(() => elementIds(page)).toHaveLength(2);

  await boardwise.stop();
  await drawEllipse(page, 900, 200);
  await drawEllipse(other, 400, 200);
  const [mine, closed] = [await elementIds(page), await elementIds(other)];
  await other.close();
  boardwise.writeBoard("Plan", [box("outside")]);
  await boardwise.start();

  await page.getByRole("button", { name: "Use my version" }).click();
  await expect.poll(() => elementIds(page)).toEqual(closed);
  await page.getByRole("button", { name: "Use the other version" }).click();
  await saved(page);
  expect(await elementIds(page)).toEqual(mine);
  const boards = boardwise.boardNames().map((name) => [name, boardwise.readBoard(name).elements.map(({ id }) => id)]);
  expect(Object.fromEntries(boards)).toEqual({ Plan: mine, "Plan (my version)": closed, "Plan (other version)": ["outside"] });
});

test("a read-only folder is reported, and the edits outlast a reload and are saved once they can be", async ({ page, boardwise, expectedErrors }) => {
  test.skip(process.platform === "win32", "Windows has no read-only folders");
  expectedErrors.push(/status of 50\d .*\/api\/boards\//);
  const reloadUnsaved = async (elements: number) => {
    await expect(status(page)).toContainText(/Not saved: .*permission denied/);
    await page.reload();
    await expect(status(page)).toContainText(/Not saved: .*permission denied/);
    expect(await elementIds(page)).toHaveLength(elements);
  };
  await openBoard(page, "Plan");
  chmodSync(boardwise.boardsDir, 0o555);
  await drawEllipse(page);
  await reloadUnsaved(2);

  await status(page).getByRole("button", { name: "Boards", exact: true }).click();
  await page.getByRole("button", { name: "New board" }).click();
  await expect(status(page)).toContainText("Untitled");
  await drawEllipse(page, 900, 200);
  await reloadUnsaved(1);
  await expect(page.locator(".bw-notice")).toContainText("“Plan” are not saved yet");
  expect([boardwise.boardNames(), boardwise.typesOn("Plan")]).toEqual([["Plan"], ["rectangle"]]);

  chmodSync(boardwise.boardsDir, 0o755);
  await page.keyboard.press("ControlOrMeta+s");
  await saved(page);
  await expect.poll(() => [boardwise.typesOn("Plan"), boardwise.typesOn("Untitled")]).toEqual([["rectangle", "ellipse"], ["ellipse"]]);
  await expect(page.getByText("are not saved yet")).toHaveCount(0);
});

test("a canvas that is still loading is never saved, and can be left while its file changes", async ({ page, boardwise }) => {
  boardwise.writeBoard("Other", [box("b", { type: "diamond" })]);
  const writes: string[] = [];
  page.on("request", (request) => request.method() === "PUT" && writes.push(request.url()));
  // Excalidraw draws nothing until it has its own words.
  await page.addInitScript(() => localStorage.setItem("boardwise.preferences", '{"langCode":"de-DE"}'));
  const release = await hold(page, "**/assets/de-DE*.js");
  await Promise.all([page.waitForResponse("**/api/events"), page.goto("/?board=Plan")]);

  const reread = page.waitForResponse(async (response) => response.url().endsWith("/boards/Plan") && (await response.text()).includes("outside"));
  boardwise.writeBoard("Plan", [box("outside")]);
  await reread;
  await page.keyboard.press("ControlOrMeta+s");
  await page.evaluate(() => {
    history.pushState(null, "", "/?board=Other");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await expect(page).toHaveTitle(/^Other/);
  release();
  await saved(page);
  expect(await elementIds(page)).toEqual(["b"]);
  await page.goBack();
  await expect(status(page)).toContainText("Plan");
  await page.keyboard.press("ControlOrMeta+z");
  await saved(page);
  expect([await elementIds(page), writes]).toEqual([["outside"], []]);
});
