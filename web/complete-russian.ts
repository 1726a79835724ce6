import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";

interface Words {
  [name: string]: string | Words;
}

const gapsFile = join(import.meta.dirname, "src/i18n/excalidraw.ru.json");

function fillGap(words: Words, [name, ...rest]: string[], wording: string): void {
  if (rest.length === 0) words[name!] ||= wording;
  else fillGap((words[name!] ??= {}) as Words, rest, wording);
}

/** Fills the gaps in Excalidraw's Russian, where it would show English. It has no way to take more words while running. */
export function completeRussian(): Plugin {
  let completed = false;
  return {
    name: "complete-russian",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /@excalidraw[\\/]excalidraw[\\/].*locales[\\/]ru-RU-\w+\.js$/ },
      async handler(file) {
        const { default: words } = (await import(pathToFileURL(file).href)) as { default: Words };
        const gaps = JSON.parse(readFileSync(gapsFile, "utf8")) as Record<string, string>;
        for (const [key, wording] of Object.entries(gaps)) fillGap(words, key.split("."), wording);
        completed = true;
        const groups = Object.keys(words).join(", ");
        return `const words = ${JSON.stringify(words)}; export default words; export const { ${groups} } = words;`;
      },
    },
    generateBundle() {
      if (!completed) this.error("Excalidraw's Russian has moved: update complete-russian.ts.");
    },
  };
}
