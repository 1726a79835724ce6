import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";

export const SIDEBAR = "workbench";

export type PanelTab = "analysis" | "import" | "source" | "history" | "review";

/** Opens the panel, and resolves once it has taken its room on the page. */
export async function openPanel(editor: ExcalidrawImperativeAPI, tab: PanelTab): Promise<void> {
  editor.updateScene({ appState: { openSidebar: { name: SIDEBAR, tab } } });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}
