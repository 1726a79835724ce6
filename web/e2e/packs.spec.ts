import type { Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "./fixtures";
import { CLAIMS, drop, steps } from "./workbench";

const PACK = /\/assets\/(\w+)-[\w-]+\.pack$/;
const PARCELS = "1. The porter weighs the parcel.\n2. The driver loads the van.\n3. The courier delivers the parcel.";
const VISITS = "1. The guard checks the badge.\n2. The nurse measures the temperature.\n3. The doctor examines the patient.";
const RUSSIAN = "1. Кассир принимает оплату.\n2. Курьер доставляет заказ.";

async function importText(page: Page, text: string, stepsAfter: number) {
  await drop(page, "process.txt", Buffer.from(text));
  await expect.poll(() => steps(page)).toHaveLength(stepsAfter);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
}

async function killImportWorker(page: Page) {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  const replaced = page.waitForEvent("worker");
  await page.workers()[names.indexOf("import")]!.evaluate(() => void setTimeout(() => self.close()));
  await replaced;
}

test("a language's pack is fetched once, when first needed, and outlives the worker and the proxy", async ({ page, context, boardwise, expectedErrors }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(...(PACK.exec(request.url())?.slice(1) ?? [])));
  await openBoard(page);
  expect(fetched).toEqual([]);

  const response = page.waitForResponse(PACK);
  await importText(page, CLAIMS, 3);
  await importText(page, PARCELS, 6);
  expect(fetched).toEqual(["en"]);
  expect((await response).headers()).toMatchObject({ "content-encoding": "br", "cache-control": expect.stringContaining("immutable") });

  await importText(page, RUSSIAN, 8);
  await saved(page);
  expectedErrors.push(/net::ERR_/);
  await boardwise.stop();
  await killImportWorker(page);
  await importText(page, VISITS, 11);
  expect(fetched).toEqual(["en", "ru"]);
});

test("a slow pack shows progress, a failed one is explained, and the next try works", async ({ page, boardwise, expectedErrors }) => {
  expectedErrors.push(/net::ERR_/);
  let fail = () => {};
  const failing = new Promise<void>((resolve) => (fail = resolve));
  await page.route(PACK, (route) => failing.then(() => route.abort()), { times: 1 });
  await openBoard(page);
  await drop(page, "claims.txt", Buffer.from(CLAIMS));
  await expect(page.getByText("Loading the dictionary")).toBeVisible();

  fail();
  const dialog = page.getByRole("dialog", { name: "Could not import" });
  await expect(dialog.getByRole("alert")).toContainText(/claims\.txt .* could not be downloaded/);
  await dialog.getByRole("button", { name: "OK" }).click();
  expect(boardwise.boardNames()).toEqual([]);
  await importText(page, CLAIMS, 3);
});
