import { CaptureUpdateAction, newElementWith, restoreElements } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { AppState, ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import type { SceneDelta } from "../worker/protocol";

/** The editor keeps its own count of versions and its own stacking keys. */
const EDITORS_OWN = new Set(["version", "versionNonce", "updated", "index"]);

/** Makes an edit that the core worked out, as one undo step. An `unfinished` one shares its step with the next edit. */
export function applyDelta(editor: ExcalidrawImperativeAPI, { changed, order }: SceneDelta, appState?: Partial<AppState>, { unfinished = false } = {}): void {
  readyForUndo(editor, (changed ?? []) as ExcalidrawElement[]);
  const byId = new Map<string, ExcalidrawElement>(editor.getSceneElementsIncludingDeleted().map((element) => [element.id, element]));
  for (const element of (changed ?? []) as ExcalidrawElement[]) {
    const present = byId.get(element.id);
    const fields = Object.fromEntries(Object.entries(element).filter(([name]) => !EDITORS_OWN.has(name)));
    // Restoring would unbind an element from all that is not restored with it, so only defaults are taken.
    const next = present ? newElementWith(present, { isDeleted: false, ...fields, ...(present.isDeleted && { index: null }) }) : { ...restoreElements([element], null)[0], ...element, index: null };
    byId.set(element.id, next);
  }
  const captureUpdate = unfinished ? CaptureUpdateAction.EVENTUALLY : CaptureUpdateAction.IMMEDIATELY;
  editor.updateScene({ appState: appState as AppState | undefined, elements: order ? arrange(byId, order) : [...byId.values()], captureUpdate });
}

/** Undo cannot make a field undefined again, so elements about to get their first data get empty data outside the history. */
function readyForUndo(editor: ExcalidrawImperativeAPI, changed: readonly ExcalidrawElement[]): void {
  const gaining = new Set(changed.filter(({ customData }) => customData).map(({ id }) => id));
  const isBare = ({ id, customData }: ExcalidrawElement) => gaining.has(id) && !customData;
  const elements = editor.getSceneElementsIncludingDeleted();
  if (!elements.some(isBare)) return;
  editor.updateScene({ elements: elements.map((e) => (isBare(e) ? newElementWith(e, { customData: {} }) : e)), captureUpdate: CaptureUpdateAction.NEVER });
}

/** Deletes what `order` leaves out, in its place: moved, it would upset the stacking keys that Undo goes by. */
function arrange(byId: ReadonlyMap<string, ExcalidrawElement>, order: readonly string[]): ExcalidrawElement[] {
  const runs = new Map<string, ExcalidrawElement[]>(order.map((id) => [id, []]));
  const leading: ExcalidrawElement[] = [];
  let run = leading;
  for (const [id, element] of byId) {
    run = runs.get(id) ?? run;
    run.push(runs.has(id) ? element : newElementWith(element, { isDeleted: true }));
  }
  return [leading, ...runs.values()].flat();
}
