// Writes metrics.txt: Excalifont's advances and kerning as Chromium measures them, in thousandths of an em.
// Run `go generate` in this folder once web/node_modules is installed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const fonts = "../../../web/node_modules/@excalidraw/excalidraw/dist/prod/fonts/Excalifont";

// Runs in the browser.
async function measure(files) {
  const families = [];
  for (const data of files) {
    const family = `part${families.length}`;
    document.fonts.add(await new FontFace(family, Uint8Array.fromBase64(data)).load());
    families.push(family);
  }
  const context = document.createElement("canvas").getContext("2d");
  const width = (text, fallback = "serif") => {
    context.font = `1000px ${families}, ${fallback}`;
    return Math.round(context.measureText(text).width);
  };
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
  // A character is the font's own if its width does not depend on the fallback.
  const own = (c) => {
    const both = [width(c), width(c, "monospace")];
    context.font = "1000px serif";
    return both[0] > 0 && both[0] === both[1] && both[0] !== Math.round(context.measureText(c).width);
  };
  const characters = [...range(0x20, 0x7e), ...[...range(0xa0, 0x4ff), ...range(0x2010, 0x2212)].filter(own)];
  const kerned = [...range(0x20, 0x7e), ...range(0x410, 0x44f), ..."Ёё«»"];
  const advance = new Map(characters.map((c) => [c, width(c)]));
  const lines = characters.map((first) => {
    const pairs = (kerned.includes(first) && first !== " " ? kerned.slice(1) : [])
      .map((second) => [second, width(first + second) - advance.get(first) - advance.get(second)])
      .filter(([, kerning]) => Math.abs(kerning) > 1);
    return [first + advance.get(first), ...pairs.map((pair) => pair.join(""))].join("\t");
  });
  document.body.textContent = `[${encodeURIComponent(lines.join("\n"))}]`;
}

const files = readdirSync(fonts).sort().map((name) => readFileSync(join(fonts, name), "base64"));
const folder = mkdtempSync(join(tmpdir(), "excalifont-"));
const page = join(folder, "measure.html");
writeFileSync(page, `<meta charset="utf-8"><body><script>(${measure})(${JSON.stringify(files)})</script>`);
const flags = ["--headless", "--no-sandbox", `--user-data-dir=${folder}`, "--virtual-time-budget=20000", "--dump-dom"];
const dom = execFileSync(process.env.CHROMIUM ?? "chromium", [...flags, page], { encoding: "utf8", stdio: "pipe" });
rmSync(folder, { recursive: true });
writeFileSync("metrics.txt", `${decodeURIComponent(/<body>\[(.*)\]/.exec(dom)[1])}\n`);
