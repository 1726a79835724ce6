import { readFileSync } from "node:fs";
import { box, drawEllipse } from "./drawing";
import { expect, openBoard, saved, test } from "./fixtures";

test("a first visit writes nothing until something is drawn", async ({ page, boardwise }) => {
  await openBoard(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download a sample document" }).click();
  expect(readFileSync(await (await download).path())).toEqual(readFileSync("../testdata/samples/purchasing.en.md"));
  expect(boardwise.boardNames()).toEqual([]);

  await drawEllipse(page);
  await saved(page);
  await expect(page).toHaveURL(/board=Untitled$/);
  expect(boardwise.readBoard("Untitled").elements).toHaveLength(1);
});

test("the sample board is the sample document, imported", async ({ page, boardwise }) => {
  await openBoard(page);
  await page.getByRole("button", { name: "Open a sample board" }).click();
  const nodeTypes = () => boardwise.boardNames().flatMap((name) => boardwise.readBoard(name).elements.map((element) => element.customData?.nodeType));
  await expect.poll(nodeTypes).toEqual(expect.arrayContaining(["BusinessRole", "WorkflowStep", "Decision"]));
  expect(boardwise.boardNames()).toHaveLength(1);
});

test("the list searches, renames, duplicates, deletes, restores and creates", async ({ page, boardwise }) => {
  boardwise.writeBoard("Hiring", [box("a")]);
  boardwise.writeBoard("Returns", [box("b")]);
  const button = (name: string) => page.locator("dialog").getByRole("button", { name, exact: true });
  await openBoard(page, "Hiring");
  await page.getByRole("button", { name: "Boards", exact: true }).click();

  await button("Rename “Hiring”").click();
  await page.getByLabel("Board name").fill("Returns");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Returns");
  await page.getByLabel("Board name").fill("Найм & отбор");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/^Найм & отбор/);

  await button("Duplicate “Returns”").click();
  await button("Delete “Returns”").click();
  await expect.poll(() => boardwise.boardNames()).toEqual(["Returns (copy)", "Найм & отбор"]);
  await page.getByText("1 board in the trash").click();
  await button("Restore “Returns”").click();
  await expect(button("Delete “Returns”")).toBeVisible();

  await page.getByLabel("Search boards").fill("COPY");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/^Returns \(copy\)/);
  await page.goBack();
  await expect(page.locator(".bw-status")).toContainText("Найм & отбор");

  await page.getByRole("button", { name: "Boards", exact: true }).click();
  await button("Delete “Найм & отбор”").click();
  await button("New board").click();
  await expect(page).toHaveURL(/board=Untitled$/);
  expect(boardwise.boardNames()).toEqual(["Returns", "Returns (copy)", "Untitled"]);
});

test("an Excalidraw file opens as a new board, not over the open one", async ({ page, boardwise }) => {
  boardwise.writeBoard("Plan", [box("a")]);
  await openBoard(page, "Plan");
  const content = JSON.stringify({ type: "excalidraw", version: 2, elements: [box("b")] });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Plan.excalidraw"));
    return transfer;
  }, content);
  await page.locator("canvas.interactive").dispatchEvent("drop", { dataTransfer });
  await expect(page).toHaveTitle(/^Plan 2/);
  expect([boardwise.readBoard("Plan").elements, boardwise.readBoard("Plan 2").elements]).toEqual([[box("a")], [box("b")]]);
});

test("theme and language are remembered", async ({ page }) => {
  await openBoard(page);
  await page.keyboard.press("Alt+Shift+D");
  await page.getByTestId("main-menu-trigger").click();
  await page.getByLabel("Language").selectOption("Русский");
  await page.reload();
  await expect(page.getByRole("button", { name: "Открыть пример доски" })).toBeVisible();
  await expect(page.locator(".excalidraw-container")).toHaveClass(/theme--dark/);
});

test("fonts come from the proxy, for Latin, Cyrillic and CJK alike", async ({ page, boardwise }) => {
  boardwise.writeBoard("Words", [box("t", { type: "text", text: "Plan План 计划", fontFamily: 5, fontSize: 20, lineHeight: 1.25 })]);
  const fonts = ["Excalifont", "Xiaolai"].map((family) => page.waitForResponse((response) => response.url().includes(`/fonts/${family}/`)));
  await openBoard(page, "Words");
  for (const response of await Promise.all(fonts)) expect(response.status()).toBe(200);
});

test("a board exports as SVG with its font inside", async ({ page, boardwise }) => {
  // Without this picker, which a test cannot drive, Excalidraw falls back to a download.
  await page.addInitScript(() => ["showOpenFilePicker", "showSaveFilePicker"].forEach((name) => Reflect.deleteProperty(window, name)));
  boardwise.writeBoard("Words", [box("t", { type: "text", text: "Plan", fontFamily: 5, fontSize: 20, lineHeight: 1.25 })]);
  await openBoard(page, "Words");
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("image-export-button").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to SVG" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("src: url(data:font/woff2;base64,");
});
