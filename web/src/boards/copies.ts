import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { BoardFile, FileElement } from "../saving/boardFile";

/** A copy is a new thing: it must not claim its original's node in the graph, nor what was synced to it. */
function detached<Element extends FileElement & Pick<ExcalidrawElement, "customData">>(element: Element): Element {
  const data = element.customData;
  if (!(data?.nodeId || data?.synced || data?.boardwise?.base)) return element;
  const customData = structuredClone(data);
  delete customData.boardwise?.base;
  return { ...element, customData: { ...customData, nodeId: null, synced: false } };
}

export function detachCopies(next: readonly ExcalidrawElement[], previous: readonly ExcalidrawElement[]): ExcalidrawElement[] {
  const existing = new Set(previous.map((element) => element.id));
  return next.map((element) => (existing.has(element.id) ? element : detached(element)));
}

/** A copy of a board, whose sync cannot rewrite the original's process unasked. It is null if there is nothing to take off. */
export function detachBoard(file: BoardFile): BoardFile | null {
  const elements = file.elements.map(detached);
  return elements.some((element, i) => element !== file.elements[i]) ? { ...file, elements } : null;
}
