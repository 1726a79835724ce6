// Runs each file in cases/ in a fresh page. A missed target is printed, not failed: only wrong output fails.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { basename, join } from "node:path";
import { test } from "@playwright/test";
import { build, preview, type InlineConfig, type PreviewServer } from "vite";
import { median, spread } from "./figures";
import type { Measurement } from "./measure";

const output = join(import.meta.dirname, "../../bin/bench");
const site: InlineConfig = {
  configFile: false,
  root: import.meta.dirname,
  publicDir: join(output, "public"),
  logLevel: "error",
  worker: { format: "es" },
  build: { outDir: join(output, "site"), emptyOutDir: true },
  preview: { host: "127.0.0.1", port: 0 },
};

function summary({ title, units, unit, targetRate, peer, ourTimes, peerTimes }: Measurement): string {
  const rate = Math.round((units * 1000) / median(ourTimes));
  const pace = units > 1 ? `, ${rate} ${unit} a second` : "";
  const ours = `${title}, ${units} ${unit}, median of ${ourTimes.length}\n  Boardwise: ${spread(ourTimes)}${pace}`;
  if (targetRate) return `${ours}\n  Target ${targetRate}: ${rate >= targetRate ? "met" : "MISSED"}`;
  if (!peer) return ours;
  const ratio = median(ourTimes) / median(peerTimes);
  return `${ours}\n  ${peer.name}: ${spread(peerTimes)}\n  Ratio: ${ratio.toFixed(2)}, target ${peer.target}: ${ratio <= peer.target ? "met" : "MISSED"}`;
}

let server: PreviewServer | undefined;

test.beforeAll(async ({ browser }) => {
  await build(site);
  server = await preview(site);
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]?.toFixed(1)}`);
});

test.afterAll(() => server?.close());

for (const name of readdirSync(join(import.meta.dirname, "cases")).map((file) => basename(file, ".ts"))) {
  test(name, async ({ page, context }) => {
    await page.exposeFunction("printPdf", async (html: string) => {
      const printer = await context.newPage();
      await printer.setContent(html);
      const pdf = await printer.pdf({ preferCSSPageSize: true });
      await printer.close();
      return pdf.toString("base64");
    });
    await page.goto(server!.resolvedUrls!.local[0]!);
    const measurement = await page.evaluate((chosen) => window.measure(chosen), name);
    console.log([summary(measurement), measurement.remark].filter(Boolean).join("\n  "));
  });
}
