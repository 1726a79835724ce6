import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Plugin } from "vite";

const fontsDir = join(import.meta.dirname, "node_modules/@excalidraw/excalidraw/dist/prod/fonts");
const cdnFallback = /new URL\((\w+),\s*\w+\.ASSETS_FALLBACK_URL\)/;
const subsetInWorker = /typeof Worker\s*<\s*"u"/;

/**
 * Ships Excalidraw's fonts under /fonts and makes that their only source. Setting EXCALIDRAW_ASSET_PATH is
 * not enough: a CDN stays in every font's source list, which the content security policy reports.
 * That policy also forbids eval, which Excalidraw's font subsetter needs, so the subsetter is replaced.
 */
export function selfHostedFonts(): Plugin {
  let redirected = false;
  return {
    name: "self-hosted-fonts",
    enforce: "pre",
    resolveId: {
      filter: { id: /subset-(shared|worker)\.chunk\.js$/ },
      handler: () => join(import.meta.dirname, "src/ui/wholeFonts.ts"),
    },
    transform: {
      filter: { id: /@excalidraw[\\/]excalidraw/, code: cdnFallback },
      handler(code) {
        redirected = subsetInWorker.test(code);
        return { code: code.replace(cdnFallback, "new URL($1, location.origin)").replace(subsetInWorker, "false"), map: null };
      },
    },
    generateBundle() {
      if (!redirected) this.error("Excalidraw's font loading has changed: update self-hosted-fonts.ts.");
      for (const entry of readdirSync(fontsDir, { recursive: true, withFileTypes: true })) {
        // Liberation is not in the font picker, and the package has neither its licence nor its source.
        if (!entry.isFile() || entry.name.startsWith("Liberation")) continue;
        const path = join(entry.parentPath, entry.name);
        const fileName = `fonts/${relative(fontsDir, path).replaceAll("\\", "/")}`;
        this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
      }
    },
  };
}
