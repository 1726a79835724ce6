// What the browser fetches from the real binary, from opening a board to its first findings.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { binary, expect, openBoard, test } from "../e2e/fixtures";

const TARGET = 1_700_000;

interface Fetch {
  path: string;
  /** As sent, with 300 for the headers. 0 if it came from the cache. */
  bytes: number;
  beforeFindings: boolean;
}

async function visit(context: BrowserContext, board: string): Promise<Fetch[]> {
  const page = await context.newPage();
  const requested: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && requested.push(new URL(request.url()).pathname));
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-rule]")) return;
      performance.mark("findings");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  const timings = () =>
    page.evaluate(() => {
      const findings = performance.getEntriesByName("findings")[0]!.startTime;
      const entries = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
      return entries.map(({ name, transferSize, startTime }) => ({ path: new URL(name).pathname, bytes: transferSize, beforeFindings: startTime < findings }));
    });

  const editWorker = page.waitForEvent("worker", { predicate: async (worker) => (await worker.evaluate(() => self.name)) === "edit" });
  await openBoard(page, board);
  await page.getByRole("button", { name: /^(Analyze|Анализ)$/ }).click();
  await page.locator("[data-rule]").first().waitFor();
  await editWorker;
  const uncounted = async () => {
    const counted = (await timings()).map(({ path }) => path);
    // The stream of events never ends, and so has no size.
    return requested.filter((path) => path !== "/api/events" && !counted.includes(path));
  };
  await expect.poll(uncounted, "every request is counted").toEqual([]);
  const fetches = await timings();
  await page.close();
  return fetches;
}

const isData = ({ path }: Fetch) => path.startsWith("/api/");
const total = (fetches: Fetch[]) => fetches.reduce((sum, { bytes }) => sum + bytes, 0);
const row = (bytes: number, what: string) => `${bytes.toLocaleString("en").padStart(12)}  ${what}`;

function table(title: string, fetches: Fetch[]): string {
  const sent = fetches.filter(({ bytes }) => bytes > 0).toSorted((a, b) => b.bytes - a.bytes);
  const rows = sent.map(({ bytes, path }) => row(bytes, path));
  return [title, ...rows, row(total(sent), `in all, and ${fetches.length - sent.length} from the cache`)].join("\n");
}

for (const lang of ["en", "ru"]) {
  test.describe(() => {
    test.use({ locale: lang });

    test(`bytes-${lang}`, async ({ context, boardwise }) => {
      const sample = join(import.meta.dirname, `../../testdata/samples/purchasing.${lang}.md`);
      execFileSync(binary, ["import", sample, "--boards-dir", boardwise.boardsDir], { cwd: boardwise.home, stdio: "pipe" });
      const board = boardwise.boardNames()[0]!;
      const first = await visit(context, board);
      const second = await visit(context, board);
      const needed = first.filter(({ beforeFindings }) => beforeFindings);
      const program = needed.filter((fetched) => !isData(fetched));
      console.log(table(`From opening a board to its first findings (${lang}): the program`, program));
      console.log(`  Target ${TARGET.toLocaleString("en")}: ${total(program) <= TARGET ? "met" : "MISSED"}`);
      console.log(table("The board's own data", needed.filter(isData)));
      console.log(row(total(needed), "with the program"));
      console.log(table("After the findings", first.filter(({ beforeFindings }) => !beforeFindings)));
      console.log(table("A second visit: the program", second.filter((fetched) => !isData(fetched))));
      console.log(row(total(second), "with the board's own data"));
    });
  });
}
