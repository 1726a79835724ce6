import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import JSZip from "jszip";
import { binary, expect, openBoard, saved, test } from "./fixtures";
import { analyze, BOARD, panel, storeSample } from "./workbench";

const RENAMED = "Закупки & Co";
const TOPIC = "Are the approvals ready?";
const AWKWARD = { "Prepare equipment request": "=SUM(1)", "Create supply contract": '<b>a | "b"</b> & c', "Accept equipment": "Принять ёмкость" };

test("a renamed, reviewed board with awkward labels is handed over in four formats, as the command does it, and with the proxy gone", async ({ page, context, boardwise, expectedErrors }) => {
  test.slow();
  const command = (...args: string[]) => execFileSync(binary, [...args, "--boards-dir", boardwise.boardsDir], { cwd: boardwise.home, stdio: "pipe" });
  const dialog = page.getByRole("dialog", { name: "Hand over" });
  const download = async (format: string, name: string) => {
    const [file] = await Promise.all([page.waitForEvent("download"), dialog.getByRole("button", { name: `Download: ${format}` }).click()]);
    expect(file.suggestedFilename()).toBe(name);
    await expect(dialog.getByRole("status")).toHaveText(`${name} is in your downloads.`);
    return readFileSync(await file.path());
  };

  await test.step("reviews follow a renamed board", async () => {
    storeSample(boardwise);
    const { elements } = boardwise.readBoard(BOARD);
    for (const element of elements) {
      const label = AWKWARD[element.originalText as keyof typeof AWKWARD];
      if (label) element.text = element.originalText = label;
    }
    boardwise.writeBoard(BOARD, elements);
    command("review", TOPIC, "-y");
    await page.emulateMedia({ colorScheme: "dark" });
    await openBoard(page, BOARD);
    await analyze(page);
    await panel(page).getByRole("tab", { name: "Review" }).click();
    await expect(panel(page).getByRole("button", { name: TOPIC })).toBeVisible();
    await page.locator(".bw-status__name").click();
    await page.getByRole("dialog").getByRole("textbox").fill(RENAMED);
    await page.keyboard.press("Enter");
    await expect(page).toHaveTitle(new RegExp(RENAMED));
    await expect(panel(page).getByRole("button", { name: TOPIC })).toBeVisible();
    await saved(page);
  });

  await test.step("the workbook", async () => {
    await panel(page).getByRole("tab", { name: "Analysis" }).click();
    await panel(page).getByRole("button", { name: "Hand over" }).click();
    const workbook = await download("Excel workbook", `${RENAMED}.xlsx`);
    const parts = async (bytes: Buffer) => (await Promise.all((await JSZip.loadAsync(bytes)).file(/^xl\//).map((part) => part.async("string")))).join("\n");
    const xml = await parts(workbook);
    for (const text of ["=SUM(1)", "&lt;b&gt;a | ", "Принять ёмкость", TOPIC]) expect(xml).toContain(text);
    expect(xml).not.toContain("<f>");
    expect(xml).toBe(await parts(command("export", "--to", "xlsx")));
    expect(workbook.equals(command("export", "--to", "xlsx"))).toBe(true);
    await page.keyboard.press("Escape");
  });

  expectedErrors.push(/net::ERR_/);
  await boardwise.stop();
  await page.getByTestId("main-menu-trigger").click();
  await page.getByTestId("dropdown-menu").getByRole("button", { name: "Hand over" }).click();

  await test.step("BPMN and Mermaid", async () => {
    const bpmn = String(await download("BPMN 2.0", `${RENAMED}.bpmn`));
    expect(bpmn).toBe(String(command("export", "--to", "bpmn")));
    const names = await page.evaluate((xml) => [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("[name]")].map((node) => node.getAttribute("name")), bpmn);
    expect(names).toEqual(expect.arrayContaining(Object.values(AWKWARD)));

    const mermaid = String(await download("Mermaid", `${RENAMED}.mmd`));
    expect(mermaid).toBe(String(command("export", "--to", "mermaid")));
    expect(mermaid).toContain("Принять ёмкость");
    expect(mermaid).not.toContain("<b>");
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await dialog.getByRole("button", { name: "Copy Mermaid text" }).click();
    await expect(dialog.getByRole("status")).toHaveText("The Mermaid text is copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(mermaid);
  });

  await test.step("the printable page", async () => {
    const html = String(await download("Printable page", `${RENAMED}.html`));
    const [reader, picture] = [await context.newPage(), /data:image\/svg\+xml;base64,([^"]+)/.exec(html)![1]!];
    const wordsOf = async (source: string) => {
      await reader.setContent(source);
      return reader.locator("body").innerText();
    };
    const words = await wordsOf(html);
    for (const text of [...Object.values(AWKWARD), TOPIC]) expect(words).toContain(text);
    expect(words).toBe(await wordsOf(String(command("export", "--to", "html"))));

    const svg = Buffer.from(picture, "base64").toString();
    expect(svg).toContain("svg-source:excalidraw");
    expect(svg).not.toMatch(/invert\(|url\((?!data:|#)/);
    await reader.reload(); // drops the page's content security policy
    await reader.setContent(svg);
    const widths = await reader.evaluate(async () => {
      await Promise.all([...document.fonts].map((font) => font.load()));
      const ruler = document.createElement("canvas").getContext("2d")!;
      // Letters that the embedded font has are as wide whichever font stands behind it.
      return ["monospace", "serif"].map((fallback) => {
        ruler.font = `20px Excalifont, ${fallback}`;
        return ruler.measureText("Принять ёмкость SUM").width;
      });
    });
    expect(widths[0]).toBe(widths[1]);
  });
});
