import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, openBoard, saved, test } from "./fixtures";
import { BOARD, editorState, importSample, panel } from "./workbench";

const TOPIC = "Are the flow, the approvals and the decisions ready to hand over?";
const POLICY = "# Purchasing policy\n\n1. The auditor must check every supplier against the sanctions list before the purchase order is approved.\n";

const form = (page: Page): Locator => panel(page).locator("form[data-prompt]");
const option = (within: Locator, id: string): Locator => within.locator(`[data-option="${id}"]`).locator("input");
const kind = async (page: Page): Promise<string> => (await form(page).getAttribute("data-kind"))!;
const drawing = async (page: Page) => (await editorState(page)).elements.map(({ id, originalText }) => [id, originalText]);

async function openReview(page: Page): Promise<void> {
  await page.getByTestId("main-menu-trigger").click();
  await page.getByRole("button", { name: "Guided review" }).click();
}

async function send(page: Page): Promise<void> {
  const asked = (await form(page).getAttribute("data-prompt"))!;
  await form(page).locator('[type="submit"]').click();
  await expect(form(page)).not.toHaveAttribute("data-prompt", asked);
}

/** Answers each open question with the first of `preferred` that it offers, or else as recommended. */
async function answer(page: Page, ...preferred: string[]): Promise<void> {
  for (const question of await form(page).locator("fieldset").all()) {
    const offered = await question.locator("[data-option]").evaluateAll((all) => all.map((each) => each.getAttribute("data-option")));
    const id = preferred.find((each) => offered.includes(each));
    await (id ? option(question, id) : question.getByRole("radio", { name: "recommended" })).check();
  }
  await send(page);
}

async function answerUntil(page: Page, wanted: string, seen: Set<string>, ...preferred: string[]): Promise<void> {
  for (let now = await kind(page); now !== wanted; now = await kind(page)) {
    seen.add(now);
    await answer(page, ...preferred);
  }
}

test("a review goes from a topic to a hand-off, through an undo, an outage, a closed tab and a rival", async ({ page: first, context, boardwise, expectedErrors }) => {
  test.slow();
  expectedErrors.push(/net::ERR_/);
  const reviews = join(boardwise.home, ".workflow/.analysis");
  const stored = (file: string, id = readdirSync(reviews).sort()[0]!) => readFileSync(join(reviews, id, file), "utf8");
  const seen = new Set<string>();
  let page = first;

  const queries: (string | null)[] = [];
  const search = createServer((request, response) => {
    queries.push(new URL(request.url!, boardwise.url).searchParams.get("q"));
    response.end(JSON.stringify({ results: [] }));
  });
  await once(search.listen(0, "127.0.0.1").unref(), "listening");

  await test.step("scope", async () => {
    await importSample(page);
    await panel(page).getByRole("tab", { name: "Review" }).click();
    await panel(page).getByRole("textbox", { name: "Topic" }).fill(TOPIC);
    await page.keyboard.press("Enter");
    await expect(form(page)).toHaveAttribute("data-kind", "scope");
    await send(page);
    await expect(panel(page).locator('[aria-current="step"]')).toHaveText("Discuss");
    await panel(page).getByText(/^Confidence \d+%$/).click();
    await expect(panel(page).getByRole("region", { name: "Security" })).toContainText(/Claims a person confirmed\s*0 of \d+/);
    await panel(page).getByText(/^Confidence \d+%$/).click();
  });

  await test.step("an answer edits the board, and Undo brings its question back", async () => {
    const editing = form(page).getByRole("radio", { name: "edits the board" });
    while (!(await editing.count())) await answer(page);
    await expect(form(page).getByRole("heading", { level: 3 }).first()).toBeFocused();
    await expect(page.locator(".review-spotlight .highlight").first()).toBeInViewport();
    await form(page).locator('[type="submit"]').click();
    await expect(form(page).getByText("Choose an answer to go on.")).toBeVisible();

    const [before, question] = [await drawing(page), await form(page).locator("legend").innerText()];
    await editing.first().check();
    for (const field of await form(page).getByRole("textbox").all()) await field.fill("Escalate to the <b>director</b>");
    for (const field of await form(page).getByRole("combobox").all()) await field.selectOption({ index: 1 });
    await send(page);
    expect(await drawing(page)).not.toEqual(before);
    expect(stored("discussion.md")).toContain("Answers that changed the board | 1");
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => drawing(page)).toEqual(before);
    await expect(form(page)).toContainText(/undone/);
    while ((await form(page).locator("legend").innerText()) !== question) await answer(page);
    await saved(page);
  });

  await test.step("answers outlive the proxy and the tab", async () => {
    const before = stored("state.json");
    await boardwise.stop();
    await answer(page);
    await expect(panel(page).getByText("kept in this browser")).toBeVisible();
    const asked = (await form(page).getAttribute("data-prompt"))!;
    await page.close();
    writeFileSync(join(boardwise.home, "config.yaml"), `boardwise:\n  search_url: http://127.0.0.1:${(search.address() as AddressInfo).port}\n`);
    await boardwise.start();
    page = await context.newPage();
    await openBoard(page, BOARD);
    await expect.poll(() => stored("state.json")).not.toBe(before);
    await openReview(page);
    await expect(form(page)).toHaveAttribute("data-prompt", asked);
  });

  await test.step("research reads an attached document, and sends only the query that was ticked", async () => {
    await answerUntil(page, "round", seen);
    await answer(page, "research");
    await form(page).locator('[type="file"]').setInputFiles({ name: "policy.md", mimeType: "text/markdown", buffer: Buffer.from(POLICY) });
    await expect(form(page).getByRole("button", { name: "Remove policy.md" })).toBeVisible();
    await answer(page, "web");
    const query = form(page).locator("label").first();
    const shown = (await query.innerText()).trim();
    await query.click();
    expect(queries).toEqual([]);
    await send(page);
    expect(queries).toEqual([shown]);
    search.close();
    expect(stored("research.json")).toContain("sanctions list");
  });

  await test.step("the pressure pass, a challenge and the gate", async () => {
    await answerUntil(page, "round", seen);
    await answer(page, "angle");
    await answerUntil(page, "gate", seen, "finish");
    expect([...seen]).toEqual(expect.arrayContaining(["pressure", "challenge"]));
    expect(JSON.parse(stored("state.json")).quality.readiness_gate_passed).toBe(false);
    await answerUntil(page, "recommendations", seen, "accept");
    expect(JSON.parse(stored("state.json")).quality.readiness_gate_passed).toBe(true);
  });

  await test.step("recommendations, and a rival's answer is not overwritten", async () => {
    const rival = `${stored("state.json")}\n`;
    writeFileSync(join(reviews, readdirSync(reviews)[0]!, "state.json"), rival);
    const [changed] = await form(page).locator("fieldset").all();
    await option(changed!, "changed").check();
    await changed!.getByRole("textbox").fill("Agree it with the finance director first");
    await page.keyboard.press("Enter");
    await panel(page).getByRole("button", { name: "Keep mine as a separate review" }).click();
    await expect(form(page)).toBeVisible();
    expect(stored("state.json")).toBe(rival);
  });

  await test.step("hand-off", async () => {
    await answerUntil(page, "hand-off", seen);
    await send(page);
    const id = readdirSync(reviews).sort()[1]!;
    await expect(form(page).locator("code")).toContainText(id);
    const downloading = page.waitForEvent("download");
    await form(page).getByRole("button", { name: "Download handoff.json" }).click();
    const handOff = readFileSync(await (await downloading).path(), "utf8");
    expect(handOff).toBe(stored("handoff.json", id));
    expect(handOff).toContain("Agree it with the finance director first");
    await form(page).getByRole("button", { name: "Read discussion.md" }).click();
    await expect(page.getByRole("dialog").getByRole("heading", { name: "Plan Checklist" })).toBeAttached();
    await page.keyboard.press("Escape");
    await panel(page).getByRole("button", { name: "All reviews" }).click();
    await expect(panel(page).getByRole("button", { name: TOPIC })).toHaveText([/Finished.*Read$/, /Conclude.*Resume$/]);
  });
});
