import { explain } from "../api";
import { notify } from "../ui/notices";
import type { Workspace } from "./Workspace";

export const boardExtension = ".excalidraw";

/** Adds a file as a new board. Excalidraw would put it in place of the open board, and autosave would make that final. */
export async function addBoardFromFile(workspace: Workspace, file: File): Promise<void> {
  try {
    await workspace.create(file.name.replace(/\.excalidraw$/i, ""), await file.text());
  } catch (error) {
    notify(explain(error), "error");
  }
}

export function pickBoardFile(workspace: Workspace): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: boardExtension });
  input.onchange = () => input.files?.[0] && void addBoardFromFile(workspace, input.files[0]);
  input.click();
}
