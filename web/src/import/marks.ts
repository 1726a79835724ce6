import { getCommonBounds } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI, NormalizedZoomValue } from "@excalidraw/excalidraw/types";
import { frame, shows } from "../panel/frame";
import { freeArea } from "../panel/viewport";
import type { ImporterResult } from "../worker/protocol";

export const KINDS = ["conflicts", "added", "changed", "gone"] as const;

export interface Mark {
  kind: (typeof KINDS)[number];
  element: ExcalidrawElement;
}

/** Each affected element where it is now or, if it is new, where it will be. */
export function marksOf(editor: ExcalidrawImperativeAPI, { update, report }: ImporterResult): Map<string, Mark> {
  const elements = new Map([...((update?.changed ?? []) as ExcalidrawElement[]), ...editor.getSceneElements()].map((e) => [e.id, e]));
  const marks = new Map<string, Mark>();
  for (const kind of KINDS) {
    for (const { element: id } of report?.update?.[kind] ?? []) {
      const element = elements.get(id);
      if (element && !marks.has(id)) marks.set(id, { kind, element });
    }
  }
  return marks;
}

/** Shows elements that may not be on the canvas yet, changing the view as little as it can. */
export function bringIntoView(editor: ExcalidrawImperativeAPI, marks: Mark[]): void {
  if (marks.length === 0) return;
  const [left, top, right, bottom] = getCommonBounds(marks.map(({ element }) => element));
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const [target, area] = [{ left, top, right, bottom }, freeArea(editor)];
  const view = frame(target, area, { scrollX, scrollY, zoom: zoom.value });
  if (marks.length > 1 && !shows(view, target, area)) bringIntoView(editor, marks.slice(0, 1));
  else editor.updateScene({ appState: { ...view, zoom: { value: view.zoom as NormalizedZoomValue } } });
}
