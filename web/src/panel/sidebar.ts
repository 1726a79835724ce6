import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";

export const SIDEBAR = "workbench";

export type PanelTab = "analysis" | "import" | "source" | "history" | "review";

/** Opens the panel, and resolves once it has taken its room on the page. */
export async function openPanel(editor: ExcalidrawImperativeAPI, tab: PanelTab): Promise<void> {
  editor.updateScene({ appState: { openSidebar: { name: SIDEBAR, tab } } });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** Opens the panel, at the tab that it shows unless another is named, and puts the focus on that tab. */
export async function enterPanel(editor: ExcalidrawImperativeAPI, tab?: PanelTab): Promise<void> {
  const open = editor.getAppState().openSidebar;
  const shown = open?.name === SIDEBAR ? (open.tab as PanelTab) : undefined;
  if (!shown || (tab && tab !== shown)) await openPanel(editor, tab ?? "analysis");
  // What the tab shows may have taken the focus itself.
  if (document.activeElement?.closest('.workbench [role="tabpanel"]')) return;
  document.querySelector<HTMLElement>('.workbench [role="tab"][aria-selected="true"]')?.focus();
}
