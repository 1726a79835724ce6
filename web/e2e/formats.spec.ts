import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, openBoard, saved, test } from "./fixtures";
import { panel } from "./workbench";

const SAMPLES = join(import.meta.dirname, "../../testdata/formats/browser");

type Entry = { key: string; value: string; database?: undefined } | { key: string; value: unknown; database: string; store: string };

async function putInBrowser(entries: Entry[]): Promise<void> {
  for (const entry of entries) {
    if (entry.database === undefined) {
      localStorage.setItem(entry.key, entry.value);
      continue;
    }
    const opening = indexedDB.open(entry.database);
    opening.onupgradeneeded = () => opening.result.createObjectStore(entry.store);
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction(entry.store, "readwrite");
    transaction.objectStore(entry.store).put(entry.value, entry.key);
    await new Promise((stored) => (transaction.oncomplete = stored));
  }
}

test("all that an earlier version left in the browser is taken up", async ({ page, boardwise }) => {
  copyFileSync(join(SAMPLES, "Plan.excalidraw"), boardwise.boardPath("Plan"));
  const samples = readdirSync(SAMPLES).filter((file) => file.endsWith(".json"));
  const placed = (key: string, value: unknown) => (key === "boardsDir" ? boardwise.boardsDir : value);
  const entries = samples.flatMap((file) => JSON.parse(readFileSync(join(SAMPLES, file), "utf8"), placed) as Entry[]);
  for (const entry of entries) if (entry.database === undefined) entry.value = entry.value.replace('"/project/boards"', JSON.stringify(boardwise.boardsDir));
  // Storage needs a document of the same origin, and the page itself would start too soon.
  await page.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }), { times: 1 });
  await page.goto("/blank");
  await page.evaluate(putInBrowser, entries);

  await openBoard(page, "Untitled");
  await saved(page);
  expect(boardwise.boardNames()).toEqual(["Plan", "Untitled"]);
  expect(boardwise.typesOn("Plan")).toEqual(["rectangle", "ellipse"]);
  expect(JSON.stringify(boardwise.readBoard("Untitled"))).toContain("The clerk registers the claim.");
  for (const stored of ["sources/323ad2697e8286f45bcbdff553a58fb9", "reviews/ANL-2026-12-25-are-the-approvals-clear"]) {
    await expect.poll(async () => (await page.request.get(`/api/${stored}`)).status(), stored).toBe(200);
  }
  await expect(page.locator(".excalidraw-container")).toHaveClass(/theme--dark/);

  await page.getByTestId("main-menu-trigger").click();
  await page.getByRole("button", { name: "Guided review" }).click();
  await expect(panel(page).locator('[aria-current="step"]')).toHaveText("Discuss");
  await page.locator(".default-sidebar-trigger").click();
  await expect(page.locator(".library-unit__active")).toHaveCount(1);
});
