import { loadFromBlob, MIME_TYPES, serializeAsJSON } from "@excalidraw/excalidraw";
import type { DragEvent as ReactDragEvent } from "react";
import { parseBoard } from "../saving/boardFile";
import { addBoardFromFile, boardExtension } from "./boardFromFile";
import type { Workspace } from "./Workspace";

const handedBack = new WeakSet<Event>();

/**
 * Opens a dropped scene as a new board, whatever file holds it. Only reading the file tells, and that
 * outlasts the event, so every file is held back and those with no scene are dropped again.
 */
export function catchDroppedScene(workspace: Workspace, event: ReactDragEvent): void {
  const file = event.dataTransfer.files[0];
  if (!file || handedBack.has(event.nativeEvent)) return;
  event.preventDefault();
  event.stopPropagation();
  void boardFileOf(file).then(async (board) => {
    if (board) await addBoardFromFile(workspace, board);
    else dropAgain(file, event);
  });
}

async function boardFileOf(file: File): Promise<File | null> {
  if (file.name.toLowerCase().endsWith(boardExtension)) return file;
  // Excalidraw fails in the same way on a plain image, a library and a damaged file, and knows what to do with each.
  const scene = await sceneIn(file).catch(() => null);
  return scene === null ? null : new File([scene], file.name.replace(/(\.excalidraw)?\.\w+$/i, "") + boardExtension);
}

async function sceneIn(file: File): Promise<string | null> {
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

function dropAgain(file: File, { target, clientX, clientY }: ReactDragEvent): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const drop = new DragEvent("drop", { bubbles: true, cancelable: true, clientX, clientY, dataTransfer });
  handedBack.add(drop);
  target.dispatchEvent(drop);
}
