import { loadFromBlob, MIME_TYPES, serializeAsJSON } from "@excalidraw/excalidraw";
import { currentMessages } from "../i18n";
import { emptyBoard, formatBoard, parseBoard } from "../saving/boardFile";
import { editWorker } from "../worker/modules";

/** Enough of a file to hold Obsidian's front matter. */
const HEAD_BYTES = 8192;
const OBSIDIAN = /^---\r?\n(?:(?!---).*\r?\n)*?excalidraw-plugin:/;
const CLIPBOARD = /^\s*\{\s*"type"\s*:\s*"excalidraw\/clipboard"/;

/** Whether a file is an Obsidian drawing or copied shapes, which look like text documents by their names. */
export async function isDrawingInText(file: File): Promise<boolean> {
  if (/\.excalidraw\.md$/i.test(file.name)) return true;
  // Whoever reads the file next says why it cannot be read.
  const head = await file.slice(0, HEAD_BYTES).text().catch(() => "");
  return OBSIDIAN.test(head) || CLIPBOARD.test(head);
}

/** The scene in a file as a board's text, or null if it is not meant to hold one. A damaged drawing throws. */
export async function sceneIn(file: File): Promise<string | null> {
  if (await isDrawingInText(file)) return parsed(file);
  if (/\.excalidraw$/i.test(file.name)) return file.text();
  // Excalidraw fails in the same way on a plain image, a library and a damaged file, and knows what to do with each.
  return embeddedIn(file).catch(() => null);
}

/** Reads a file with the core, which says what is wrong with one that holds no scene. */
export async function parsed(file: File): Promise<string> {
  const data = new Uint8Array(await file.arrayBuffer());
  const scene = await editWorker.call("open", () => ({ name: file.name }), { lang: currentMessages().lang, data });
  // Copied shapes have a type of their own, and none of a board's other fields.
  return formatBoard({ ...JSON.parse(emptyBoard), ...JSON.parse(scene), type: "excalidraw" });
}

async function embeddedIn(file: File): Promise<string | null> {
  // Excalidraw knows a PNG by its content, whatever it is called.
  if ((await file.slice(1, 4).text()) === "PNG") return restored(new Blob([file], { type: MIME_TYPES.png }));
  if (file.type === MIME_TYPES.svg) return restored(file);
  if (file.type.startsWith("image/")) return null;
  // A scene in JSON is taken as it is, with whatever Excalidraw would leave out.
  const text = await file.text();
  return typeof parseBoard(text) === "string" ? restored(file) : text;
}

async function restored(blob: Blob): Promise<string> {
  const { elements, appState, files } = await loadFromBlob(blob, null, null);
  return serializeAsJSON(elements, appState, files, "local");
}
