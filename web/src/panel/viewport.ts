import { getCommonBounds } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI, NormalizedZoomValue } from "@excalidraw/excalidraw/types";
import { flushSync } from "react-dom";
import { frame, shows, type Rect } from "./frame";

/** Room for Excalidraw's toolbar with its hint, and for its footer. */
const MARGIN = { top: 110, bottom: 70, side: 32 };

/**
 * Brings elements into the part of the canvas that no panel covers. "overview" zooms in to show them as
 * large as fits; "keep" changes the analyst's view as little as it can.
 */
export function reveal(editor: ExcalidrawImperativeAPI, ids: readonly string[], mode: "overview" | "keep"): void {
  const wanted = new Set(ids);
  const elements = editor.getSceneElements().filter(({ id }) => wanted.has(id));
  if (elements.length === 0) return;
  const [left, top, right, bottom] = getCommonBounds(elements);
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const current = mode === "keep" ? { scrollX, scrollY, zoom: zoom.value } : undefined;
  const [target, area] = [{ left, top, right, bottom }, freeArea(editor)];
  const view = frame(target, area, current);
  if (current && elements.length > 1 && !shows(view, target, area)) {
    // Elements too far apart to show together: the corner of their bounds may well be empty.
    reveal(editor, ids.slice(0, 1), mode);
    return;
  }
  editor.updateScene({ appState: { ...view, zoom: { value: view.zoom as NormalizedZoomValue } } });
}

/** Selects elements, and shows them once their properties have opened beside the canvas. */
export async function select(editor: ExcalidrawImperativeAPI, ...ids: string[]): Promise<void> {
  const free = editor.getSceneElements().filter(({ id, locked }) => !locked && ids.includes(id));
  if (free.length > 0) {
    const selectedElementIds = Object.fromEntries(free.map(({ id }) => [id, true as const]));
    // On a busy machine React may render later than the next frame, and the caller would act on the old selection.
    flushSync(() => editor.updateScene({ appState: { selectedElementIds, selectedGroupIds: {}, selectedLinearElement: null } }));
    await new Promise(requestAnimationFrame);
  }
  reveal(editor, ids, "keep");
}

/** The part of the screen that no panel covers. */
export function freeArea(editor: ExcalidrawImperativeAPI, side = MARGIN.side): Rect {
  const { width, height, offsetLeft } = editor.getAppState();
  const sidebar = document.querySelector(".excalidraw .sidebar")?.getBoundingClientRect();
  const properties = document.querySelector(".excalidraw .App-menu__left")?.getBoundingClientRect();
  const left = (properties ? properties.right - offsetLeft : 0) + side;
  const right = (sidebar ? sidebar.left - offsetLeft : width) - side;
  const vertical = { top: MARGIN.top, bottom: height - MARGIN.bottom };
  // On a phone the panel covers nearly everything, and is closed to look at the board.
  return right - left < 200 ? { left: side, right: width - side, ...vertical } : { left, right, ...vertical };
}
