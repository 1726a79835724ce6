import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { binary } from "../e2e/boardwise.ts";

export interface Named {
  id: string;
  label?: string;
}

/** What `boardwise analyze` reads on a board. */
export interface Model extends Record<"decisions" | "gateways" | "events" | "roles" | "documents" | "rules", Named[]> {
  steps: (Named & { performers: string[]; automated: boolean })[];
  flows: { from: string; to: string; label: string }[];
}

const home = mkdtempSync(join(tmpdir(), "boardwise-"));
afterAll(() => rmSync(home, { recursive: true }));

async function boardwise(...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(binary, [...args, "--boards-dir", home], { cwd: home, maxBuffer: Infinity });
  return stdout;
}

export async function exportsOf(board: string) {
  const [bpmn, mermaid, analysis] = await Promise.all([
    boardwise("export", board, "--to", "bpmn"),
    boardwise("export", board, "--to", "mermaid"),
    boardwise("analyze", board, "--format", "json", "--no-snapshot"),
  ]);
  return { bpmn, mermaid, model: (JSON.parse(analysis) as { model: Model }).model };
}

async function imported(document: string): Promise<string> {
  const board = basename(document).replaceAll(".", "-");
  await boardwise("import", resolve(import.meta.dirname, "../../testdata", document), "--board", board);
  return board;
}

export const awkwardLabels = [
  "=SUM(1)",
  "<b>bold</b> &amp; ]]>",
  "a | b",
  `"double" and 'single'`,
  "`code` **strong** _thin_",
  "#35; and #1",
  "end",
  "%% note %%{init: {}}%%",
  "two\nlines",
  "1. First \\n [x](y) {z}",
  "set direction LR",
  "style a:#f00; fa:fa-user $$x$$",
];

/** A board with each awkward text as a lane, a step, a branch and a document, and as part of their ids. */
function awkwardBoard(): string {
  const elements = awkwardLabels.flatMap((text, row) => {
    const y = row * 200;
    const label = (containerId: string) => ({ id: `text ${containerId}`, type: "text", text, originalText: text, containerId, x: 0, y });
    const shape = (nodeType: string, x: number, top: number, width: number, height: number) => {
      const id = `${nodeType} ${text}`;
      return [{ id, type: "rectangle", x, y: y + top, width, height, customData: { nodeType } }, label(id)];
    };
    const arrow = (to: string, x: number, top: number, way: number[]) => {
      const ends = { startBinding: { elementId: `WorkflowStep ${text}` }, endBinding: { elementId: to } };
      return [{ id: `to ${to}`, type: "arrow", x, y: y + top, points: [[0, 0], way], endArrowhead: "arrow", ...ends }, label(`to ${to}`)];
    };
    const next = awkwardLabels[row + 1];
    return [
      ...shape("BusinessRole", 0, 0, 1000, 200),
      ...shape("WorkflowStep", 300, 70, 200, 60),
      ...shape("BusinessEntity", 700, 75, 180, 50),
      ...arrow(`BusinessEntity ${text}`, 500, 100, [200, 0]),
      ...(next === undefined ? [] : arrow(`WorkflowStep ${next}`, 400, 130, [0, 140])),
    ];
  });
  const file = join(home, "awkward #1 & 100%%.excalidraw");
  writeFileSync(file, JSON.stringify({ type: "excalidraw", version: 2, elements }));
  return file;
}

const ownDocuments = [
  "samples/purchasing.en.md",
  "samples/purchasing.ru.md",
  "procedures/running-prose.txt",
  "layouts/two-processes.md",
  "layouts/raci-gives-performers.md",
  "documents/claims.en.xlsx",
];

/** The boards to judge: our own, or those in the folder that JUDGED_BOARDS names. */
export function boards(): { name: string; make: () => string | Promise<string> }[] {
  const folder = process.env.JUDGED_BOARDS;
  if (folder) {
    const names = readdirSync(folder).filter((name) => name.endsWith(".excalidraw"));
    return names.map((name) => ({ name, make: () => resolve(folder, name) }));
  }
  return [{ name: "awkward", make: awkwardBoard }, ...ownDocuments.map((name) => ({ name, make: () => imported(name) }))];
}
