import { getCommonBounds, restoreAppState, restoreElements } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { BinaryFiles, ExcalidrawImperativeAPI, NormalizedZoomValue } from "@excalidraw/excalidraw/types";
import { proxy } from "../api";
import { currentMessages } from "../i18n";
import { applyDelta } from "../panel/applyDelta";
import { frame } from "../panel/frame";
import { freeArea } from "../panel/viewport";
import { parseBoard, type BoardFile } from "../saving/boardFile";

/** An earlier version: as stored, and as the canvas would hold it. */
export interface Earlier {
  file: BoardFile;
  elements: ExcalidrawElement[];
}

export async function loadEarlier(board: string, id: string): Promise<Earlier> {
  const file = parseBoard(await proxy.readVersion(board, id));
  if (typeof file === "string") throw new Error(currentMessages().t("history.unreadable"));
  const attempt = (elements: object[]) => {
    try {
      return restoreElements(structuredClone(elements) as ExcalidrawElement[], null, { repairBindings: true });
    } catch {
      return undefined;
    }
  };
  // One malformed element makes Excalidraw refuse them all.
  const elements = attempt(file.elements) ?? attempt(file.elements.filter((element) => attempt([element]))) ?? [];
  return { file, elements: elements.filter(({ isDeleted }) => !isDeleted) };
}

const drawn = (element: object) => JSON.stringify({ ...element, version: 0, versionNonce: 0, updated: 0, index: 0 });

/** Puts an earlier version on the canvas, as one undo step. Elements that are the same are left alone. */
export function restore(editor: ExcalidrawImperativeAPI, { file, elements }: Earlier): void {
  const present = new Map(editor.getSceneElementsIncludingDeleted().map((element) => [element.id, element]));
  const changed = structuredClone(elements).flatMap((element) => {
    const now = present.get(element.id);
    if (!now) return [element];
    // Fields that the element has gained since must go too.
    const blank = Object.fromEntries(Object.keys(now).map((field) => [field, undefined]));
    const wanted = { ...blank, ...element };
    return drawn({ ...now, ...wanted }) === drawn(now) ? [] : [wanted];
  });
  const { viewBackgroundColor } = restoreAppState({ viewBackgroundColor: file.appState?.viewBackgroundColor as string | undefined }, null);
  const appState = { viewBackgroundColor, selectedElementIds: {}, selectedGroupIds: {}, selectedLinearElement: null, editingLinearElement: null };
  applyDelta(editor, { changed, order: elements.map(({ id }) => id) }, appState);
  editor.addFiles(Object.values((file.files ?? {}) as BinaryFiles));
}

/** Brings the place of a removed element into view. */
export function revealGhost(editor: ExcalidrawImperativeAPI, { elements }: Earlier, id: string): void {
  const [left, top, right, bottom] = getCommonBounds(elements.filter((element) => element.id === id));
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const view = frame({ left, top, right, bottom }, freeArea(editor), { scrollX, scrollY, zoom: zoom.value });
  editor.updateScene({ appState: { ...view, zoom: { value: view.zoom as NormalizedZoomValue } } });
}
