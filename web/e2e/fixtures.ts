import { test as base, expect, type Page } from "@playwright/test";
import { Boardwise } from "./boardwise";

export { expect };
export { binary } from "./boardwise";

interface Fixtures {
  boardwise: Boardwise;
  graphEnv: Record<string, string>;
  /** Console errors that the test provokes on purpose: push a pattern to allow one. */
  expectedErrors: RegExp[];
  watchdog: void;
}

// Chromium logs these answers as errors, but they are ordinary parts of the API: no such board, name taken, version mismatch.
const ordinaryAnswer = /status of (404|409|412) .*\/api\//;

// Each test starts cold and is soon over, so optimising WebAssembly and emulating a graphics card cost more than they save.
const thrift = ["--js-flags=--liftoff-only", "--disable-gpu", "--disable-software-rasterizer"];

export const test = base.extend<Fixtures>({
  launchOptions: [({ launchOptions }, use) => use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...thrift] }), { scope: "worker" }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  graphEnv: ({}, use) => use({}),
  boardwise: async ({ graphEnv }, use) => {
    const boardwise = new Boardwise(graphEnv);
    await boardwise.start();
    await use(boardwise);
    await boardwise.dispose();
  },
  baseURL: ({ boardwise }, use) => use(boardwise.url),
  // eslint-disable-next-line no-empty-pattern -- As above.
  expectedErrors: ({}, use) => use([]),

  // Fails any test in which a request leaves the origin, the content security policy is violated or an error is logged.
  watchdog: [
    async ({ context, boardwise, expectedErrors }, use) => {
      const foreign: string[] = [];
      const errors: string[] = [];
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol !== "data:" && url.origin !== boardwise.url) foreign.push(url.href);
      });
      context.on("console", (entry) => {
        if (entry.type() === "error") errors.push(`${entry.text()} ${entry.location().url}`);
      });
      context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)),
      );
      await use();
      expect(foreign, "requests that left the origin").toEqual([]);
      const allowed = [ordinaryAnswer, ...expectedErrors];
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error))), "errors in the page").toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a board, or with no name whatever a visitor would see, and waits for the canvas. */
export async function openBoard(page: Page, name?: string): Promise<void> {
  await page.goto(name === undefined ? "/" : `/?board=${encodeURIComponent(name)}`);
  await expect(page.locator(".bw-status")).toBeAttached();
}

/** Waits until every edit is on disk. */
export async function saved(page: Page): Promise<void> {
  await expect(page.locator(".bw-status")).toHaveAttribute("data-state", "saved");
}

/** Keeps these requests waiting until the result is called. */
export async function hold(page: Page, url: string | RegExp): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
