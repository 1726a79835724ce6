import { CaptureUpdateAction, newElementWith } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";

/** Undo cannot make a field undefined again, so elements that may get their first data get empty data outside the history. */
export function readyForUndo(editor: ExcalidrawImperativeAPI, ids: readonly string[]): void {
  const wanted = new Set(ids);
  const elements = editor.getSceneElementsIncludingDeleted().map((e) => (wanted.has(e.id) && !e.customData ? newElementWith(e, { customData: {} }) : e));
  editor.updateScene({ elements, captureUpdate: CaptureUpdateAction.NEVER });
}
