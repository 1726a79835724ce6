import type { Page } from "@playwright/test";
import { test as base, expect, saved } from "./fixtures";
import { cannotRunNeo4j, Neo4j } from "./neo4j";
import { analyze, BOARD, editorState, expectOutlined, finding, importSample, panel, steps } from "./workbench";

const test = base.extend<{ neo4j: Neo4j }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  neo4j: async ({}, use, info) => {
    const skipped = cannotRunNeo4j();
    if (skipped) console.warn("\n******** THE GRAPH IS NOT TESTED IN THE BROWSER: Neo4j needs a JDK with Maven, or Docker.\n");
    info.skip(skipped, "nothing to run Neo4j with");
    const neo4j = await Neo4j.start();
    await use(neo4j);
    await neo4j.dispose();
  },
  graphEnv: ({ neo4j }, use) => use(neo4j.env),
});
test.describe.configure({ timeout: 300_000 });

const comparison = (page: Page) => panel(page).locator(".graph-comparison");
const syncedSteps = async (page: Page) => (await steps(page)).filter(({ customData }) => customData?.synced);

async function menu(page: Page, item: string): Promise<void> {
  await page.getByTestId("main-menu-trigger").click();
  await page.locator(".dropdown-menu").getByRole("button", { name: item }).click();
}

/** A new server on a busy machine takes so long over each statement's first run that it would pass for hung. */
async function warmUp(page: Page): Promise<void> {
  const data = { ids: ["BP-001-S01"], processes: ["BP-001"], directory: true };
  await expect(async () => expect(await page.request.post("/api/graph/view", { data })).toBeOK()).toPass();
}

async function expectListed(page: Page, board: string, state: string): Promise<void> {
  await menu(page, "All boards");
  const row = page.locator(".bw-boards__row").filter({ has: page.getByText(board, { exact: true }) });
  await expect(row.locator(".sync-state")).toHaveAttribute("data-state", state);
  await page.keyboard.press("Escape");
}

test("a board goes to the graph, is kept in step with it, and comes back from it", async ({ page, boardwise, neo4j, expectedErrors }) => {
  const dialog = page.getByRole("dialog", { name: "Sync with graph" });
  const apply = dialog.getByRole("button", { name: "Apply" });
  const overwrite = dialog.getByRole("checkbox", { name: "Overwrite" });
  const agreed = () => expect(comparison(page)).toContainText("The board and the graph agree");
  const syncedNotice = page.locator(".bw-notice", { hasText: "is synced with BP-001" });

  await test.step("the plan is previewed, and applied as one undo step", async () => {
    await Promise.all([importSample(page), neo4j.ready]);
    await warmUp(page);
    await analyze(page);
    await comparison(page).getByRole("button", { name: "Sync with graph" }).click();
    await expect(dialog).toContainText("changes will be made");
    await dialog.getByLabel("Name of the process").fill("Purchasing");
    await dialog.getByLabel("Name of the group").fill("Supply");
    await expect(apply).toBeEnabled();
    expect(await neo4j.run("MATCH (p:BusinessProcess) RETURN p.name")).toEqual([]);
    await apply.click();
    // The server compiles each statement of its first write, so this waits as long as the page does.
    await expect(syncedNotice).toBeVisible({ timeout: 60_000 });
    expect(await neo4j.run("MATCH (g)-[:CONTAINS]->(p) RETURN g.name + '/' + p.name")).toEqual(["Supply/Purchasing"]);
    await agreed();
    await expectListed(page, BOARD, "synced");

    const all = (await steps(page)).length;
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => syncedSteps(page)).toHaveLength(0);
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await expect.poll(() => syncedSteps(page)).toHaveLength(all);
  });

  const step = (await steps(page))[0]!;
  const id = String(step.customData?.nodeId);
  const rename = (name: string) => neo4j.run("MATCH (s:WorkflowStep {id: $id}) SET s.function_name = $name RETURN s.id", { id, name });
  const mismatch = finding(page, "name-mismatch");
  const theirs = "Check {the} \"order\" <b>";

  await test.step("a name changed in the graph is highlighted, and the board takes it", async () => {
    await rename(theirs);
    await analyze(page);
    await expect(mismatch).toContainText(theirs);
    await expectOutlined(page, step.id);
    await comparison(page).getByRole("button", { name: id }).click();
    await expect(page.getByLabel("Graph id")).toHaveText(id);

    let reads = 0;
    page.on("request", (request) => (reads += Number(request.url().endsWith("/graph/view"))));
    await mismatch.click();
    await panel(page).getByRole("button", { name: "Take the graph's name", exact: true }).click();
    await agreed();
    expect((await editorState(page)).elements.find(({ containerId }) => containerId === step.id)?.originalText).toBe(theirs);
    expect(reads, "a live check reuses the view").toBe(0);
  });

  await test.step("the graph is overwritten only with consent, and only as previewed", async () => {
    await rename("Second name");
    await analyze(page);
    await mismatch.click();
    await panel(page).getByRole("button", { name: "Update the graph", exact: true }).click();
    await expect(dialog).toContainText("Second name");
    await expect(dialog.getByLabel("Process", { exact: true })).toHaveValue("BP-001");
    await expect(apply).toBeDisabled();
    await overwrite.check();
    await expect(apply).toBeEnabled();
    await rename("Third name");
    await apply.click();
    await expect(dialog.getByRole("alert")).toContainText("nothing was written");
    await expect(dialog).toContainText("Third name");
    await overwrite.check();
    await apply.click();
    await agreed();
    expect(await neo4j.run("MATCH (s:WorkflowStep {id: $id}) RETURN s.function_name", { id })).toEqual([theirs]);
  });

  await test.step("a process opens as a new board", async () => {
    const ids = async () => (await syncedSteps(page)).map(({ customData }) => customData?.nodeId).sort();
    const before = await ids();
    await menu(page, "Open from graph");
    await page.getByPlaceholder("Search by name").fill("supply purch");
    await page.keyboard.press("Enter");
    await expect.poll(() => boardwise.boardNames()).toHaveLength(2);
    const pulled = boardwise.boardNames().find((name) => name !== BOARD)!;
    await expect(page.locator(".bw-status")).toContainText(pulled);
    expect(await ids()).toEqual(before);
    await analyze(page);
    await agreed();
    await expectListed(page, pulled, "synced");
  });

  await test.step("a copy of a board starts unsynced, and is stamped even if it is left in mid-sync", async () => {
    const copy = `${BOARD} (copy)`;
    const stamped = () => boardwise.readBoard(copy).elements.filter(({ customData }) => customData?.synced);
    await menu(page, "All boards");
    await page.getByRole("button", { name: new RegExp(`Duplicate.*${BOARD}`) }).click();
    await page.getByText(copy, { exact: true }).click();
    await expect(page.locator(".bw-status")).toContainText(copy);
    expect(stamped()).toEqual([]);

    await menu(page, "Sync with graph");
    await expect(apply).toBeEnabled();
    await page.route("**/sync", async (route) => {
      await page.goBack();
      await expect(dialog).toBeHidden();
      await route.continue();
    });
    await apply.click();
    await expect(page.locator(".bw-notice", { hasText: "is synced with BP-002" })).toBeVisible();
    await page.unrouteAll();
    expect(stamped()).not.toEqual([]);
    expect((await steps(page)).filter(({ customData }) => !String(customData?.nodeId).startsWith("BP-001-"))).toEqual([]);
    await expectListed(page, copy, "synced");
  });

  await test.step("a deleted step leaves the graph only when asked to", async () => {
    await analyze(page);
    await comparison(page).getByText("The same on both sides").click();
    await comparison(page).getByRole("button", { name: id }).click();
    await page.locator(".excalidraw-container").press("Delete");
    await expect(finding(page, "not-on-board")).toBeVisible();
    await menu(page, "Sync with graph");
    await dialog.getByRole("checkbox", { name: "Remove from the graph" }).check();
    await apply.click();
    await agreed();
    expect(await neo4j.run("MATCH (s:WorkflowStep {id: $id}) RETURN s.id", { id })).toEqual([]);
  });

  await test.step("with the server gone, the analysis stands and says so", async () => {
    expectedErrors.push(/status of 503 .*\/api\/graph\/view/);
    await saved(page);
    await neo4j.kill();
    await analyze(page);
    await expect(comparison(page).getByRole("alert")).toContainText("Neo4j is off");
    await expect(panel(page).getByRole("heading", { name: "Statistics" })).toBeVisible();
    await Promise.all([page.waitForRequest("**/graph/view"), comparison(page).getByRole("button", { name: "Retry" }).click()]);
  });
});
