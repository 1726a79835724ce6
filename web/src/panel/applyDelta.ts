import { CaptureUpdateAction, newElementWith, restoreElements } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import type { SceneDelta } from "../worker/protocol";

/** The editor keeps its own count of versions and its own stacking keys. */
const EDITORS_OWN = new Set(["version", "versionNonce", "updated", "index"]);

/** Makes an edit that the core worked out, as one undo step. */
export function applyDelta(editor: ExcalidrawImperativeAPI, { changed, order }: SceneDelta): void {
  const byId = new Map<string, ExcalidrawElement>(editor.getSceneElementsIncludingDeleted().map((element) => [element.id, element]));
  for (const element of (changed ?? []) as ExcalidrawElement[]) {
    const present = byId.get(element.id);
    const fields = Object.fromEntries(Object.entries(element).filter(([name]) => !EDITORS_OWN.has(name)));
    // Restoring would unbind an element from all that is not restored with it, so only defaults are taken.
    const next = present ? newElementWith(present, fields) : { ...restoreElements([element], null)[0], ...element, index: null };
    byId.set(element.id, next);
  }
  const kept = new Set(order ?? byId.keys());
  const dropped = [...byId.values()].filter(({ id }) => !kept.has(id));
  editor.updateScene({
    elements: [...dropped.map((element) => newElementWith(element, { isDeleted: true })), ...[...kept].flatMap((id) => byId.get(id) ?? [])],
    captureUpdate: CaptureUpdateAction.IMMEDIATELY,
  });
}
