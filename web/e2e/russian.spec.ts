import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, openBoard, saved, test } from "./fixtures";
import { drop } from "./workbench";

const SAMPLE = join(import.meta.dirname, "../../testdata/samples/purchasing.ru.md");
const NAMES = /Boardwise|Excalidraw|Word|Excel|Markdown|Mermaid|English|Ctrl|Shift|Alt\b/g;

test("what is on screen follows the language, and every tab speaks Russian", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openBoard(page);
  await drop(page, "закупки.md", readFileSync(SAMPLE));
  await expect(page.getByText("Import complete").first()).toBeVisible();
  await saved(page);
  await page.getByRole("button", { name: "Analyze", exact: true }).click();
  expect(fetched.filter((url) => /\/assets\/ru-.*\.js$/.test(url))).toEqual([]);

  await page.getByTestId("main-menu-trigger").click();
  await page.locator(".bw-language").selectOption("ru-RU");
  await expect(page.locator("html")).toHaveAttribute("lang", /^ru/);
  await expect(page.getByText("Найти на холсте")).toBeVisible();
  await page.getByTestId("main-menu-trigger").click();

  const sidebar = page.locator(".sidebar");
  const english = async () => (await sidebar.innerText()).replace(NAMES, "").match(/[A-Za-z][a-z]{2,}.*/g) ?? [];
  await expect(sidebar.getByRole("tab").first()).toBeVisible();
  for (const tab of await sidebar.getByRole("tab").all()) {
    await tab.click();
    await expect(sidebar.getByRole("tabpanel")).toContainText(/[а-я]/);
    await expect.poll(english).toEqual([]);
  }
});
