import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useMemo, useSyncExternalStore } from "react";

const canBeNode = (element: ExcalidrawElement) =>
  element.type === "text" ? !element.containerId : ["rectangle", "diamond", "ellipse"].includes(element.type);

/** The selected elements that could stand for something in a process. */
export function selectedShapes(editor: ExcalidrawImperativeAPI): ExcalidrawElement[] {
  const { selectedElementIds } = editor.getAppState();
  if (Object.keys(selectedElementIds).length === 0) return [];
  return editor.getSceneElements().filter((element) => selectedElementIds[element.id] && canBeNode(element));
}

/** The selected shapes, or none while the analyst is in the middle of something. */
export function useInspected(editor: ExcalidrawImperativeAPI): readonly ExcalidrawElement[] {
  const store = useMemo(() => {
    let last = { key: "", shapes: [] as ExcalidrawElement[] };
    const read = () => {
      const shapes = isBusy(editor) ? [] : selectedShapes(editor);
      const key = `${hashElementsVersion(shapes)} ${shapes.map(({ id }) => id).join()}`;
      if (key !== last.key) last = { key, shapes };
      return last.shapes;
    };
    return { read, subscribe: (notify: () => void) => editor.onChange(notify) };
  }, [editor]);
  return useSyncExternalStore(store.subscribe, store.read);
}

function isBusy(editor: ExcalidrawImperativeAPI): boolean {
  const state = editor.getAppState();
  const editing = state.selectedElementsAreBeingDragged || state.isResizing || state.isRotating || state.selectionElement || state.newElement || state.editingTextElement;
  return Boolean(editing || state.openMenu || state.openPopup || state.zenModeEnabled || state.viewModeEnabled);
}
