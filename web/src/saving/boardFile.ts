export interface FileElement {
  id?: string;
  type?: string;
  isDeleted?: boolean;
}

/** A board as stored. Keys that are not named here belong to others, and are kept. */
export interface BoardFile {
  elements: FileElement[];
  appState?: Record<string, unknown>;
  files?: Record<string, unknown>;
}

/** Why some content is not a board, as a catalogue key. */
export type Flaw = "page.file-empty" | "page.file-not-json" | "page.file-not-scene";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null && !Array.isArray(value);

export function parseBoard(content: string): BoardFile | Flaw {
  const text = content.trim();
  if (!text) return "page.file-empty";
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return "page.file-not-json";
  }
  if (!isObject(file) || file.type !== "excalidraw") return "page.file-not-scene";
  const { elements } = file;
  return Array.isArray(elements) && elements.every(isObject) ? { ...file, elements } : "page.file-not-scene";
}

export const formatBoard = (file: object): string => `${JSON.stringify(file, null, 2)}\n`;

export const emptyBoard = formatBoard({
  type: "excalidraw",
  version: 2,
  source: "boardwise",
  elements: [],
  appState: { viewBackgroundColor: "#ffffff", gridSize: null },
  files: {},
});
