import { currentMessages } from "../i18n";
import { notify } from "../ui/notices";
import { explainFailure } from "../worker/failure";
import { parsed, sceneIn } from "./sceneFile";
import type { Workspace } from "./Workspace";

/**
 * Adds a file's scene as a new board. Excalidraw would put it in place of the open board, and autosave
 * would make that final. A file that is not meant to hold a scene goes to `otherwise`, or is refused.
 */
export async function addBoardFromFile(workspace: Workspace, file: File, otherwise?: () => void): Promise<void> {
  try {
    const scene = await sceneIn(file);
    if (scene === null && otherwise) otherwise();
    else await workspace.create(file.name.replace(/(\.excalidraw)?\.\w+$/i, ""), scene ?? (await parsed(file)));
  } catch (error) {
    notify(explainFailure(error, currentMessages().t), "error");
  }
}

export function pickBoardFile(workspace: Workspace): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".excalidraw,.json,.md,.png,.svg" });
  input.onchange = () => input.files?.[0] && void addBoardFromFile(workspace, input.files[0]);
  input.click();
}
