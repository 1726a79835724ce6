import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// No test may reach a database that the developer has configured.
for (const name of Object.keys(process.env)) if (name.startsWith("NEO4J_")) Reflect.deleteProperty(process.env, name);

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const disabledFeatures = [
  // Every test gets a window, and its unseen address bar would cost as much to start as the page does.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  // The switch replaces Playwright's own list, so that is repeated here.
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning,SuppressFullscreenFromUnfocusedView",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM || findChromium(), args: [`--disable-features=${disabledFeatures.join()}`] },
  },
});
