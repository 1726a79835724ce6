import { expect, openBoard, saved, test } from "./fixtures";
import { BOARD, CLAIMS, drop, editorState, importSample, panel, steps } from "./workbench";

test("a dropped PDF becomes a board", async ({ page, context, boardwise }) => {
  const printer = await context.newPage();
  await printer.setContent(`<h1>Claims</h1><ol>${CLAIMS.replace(/^\d\. /gm, "<li>")}</ol>`);
  const pdf = await printer.pdf();
  await printer.close();

  await openBoard(page);
  await drop(page, "claims.pdf", pdf, "application/pdf");
  await expect(panel(page).getByText("Import complete")).toBeVisible();
  await saved(page);
  expect(await steps(page)).toHaveLength(3);
  const labels = boardwise.readBoard("claims-board").elements.flatMap(({ text }) => (typeof text === "string" ? [text] : []));
  for (const label of [/^Register\s/, /^Approve\s/, /^Pay\s/, /^Clerk$/, /^Manager$/, /^Accountant$/]) {
    expect(labels).toContainEqual(expect.stringMatching(label));
  }
});

test("Cancel in the middle of a long document leaves the board untouched, and the next import works", async ({ page, boardwise }) => {
  await importSample(page);
  const [shown, stored, stepsBefore] = [(await editorState(page)).elements, boardwise.readBoard(BOARD).elements, await steps(page)];
  const stopped: unknown[] = [];
  for (const worker of page.workers()) worker.on("close", () => stopped.push(worker));

  // The bar has a value only once Go has reported from inside the reader.
  const reported = page.waitForFunction(() => (document.querySelector("progress")?.value ?? 0) > 0);
  const buffer = Buffer.from(`${CLAIMS}\n\n`.repeat(60_000));
  await page.getByTestId("document-picker").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer });
  await reported;
  await expect(page.getByRole("progressbar", { name: "Importing long.txt" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => stopped.length, "the busy worker is ended").toBe(1);
  expect((await editorState(page)).elements).toEqual(shown);
  expect(boardwise.readBoard(BOARD).elements).toEqual(stored);

  await drop(page, "claims.txt", Buffer.from(CLAIMS));
  await expect.poll(() => steps(page)).toHaveLength(stepsBefore.length + 3);
  await saved(page);
  expect(boardwise.boardNames()).toEqual([BOARD]);
});
