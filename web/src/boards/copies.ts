import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";

/** A copy is a new thing: it must not claim its original's node in the graph. */
export function detachCopies(next: readonly ExcalidrawElement[], previous: readonly ExcalidrawElement[]): ExcalidrawElement[] {
  const existing = new Set(previous.map((element) => element.id));
  return next.map((element) => {
    const data = element.customData;
    if (existing.has(element.id) || !(data?.nodeId || data?.synced)) return element;
    return { ...element, customData: { ...data, nodeId: null, synced: false } };
  });
}
