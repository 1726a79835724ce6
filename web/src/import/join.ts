import { CaptureUpdateAction, getCommonBounds, newElementWith, restoreElements } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import type { ImporterResult, SceneBox } from "../worker/protocol";

const CLEARANCE = 120;
const CHANGEABLE = new Set(["x", "y", "width", "height", "points", "text", "originalText"]);

function boxOf(elements: readonly ExcalidrawElement[]): SceneBox {
  const [x, y, right, bottom] = getCommonBounds(elements);
  return { x, y, width: right - x, height: bottom - y };
}

/** The box round what is on the board and will stay there. */
export function occupiedBox(editor: ExcalidrawImperativeAPI, replaced: ReadonlySet<string>): SceneBox | undefined {
  const staying = editor.getSceneElements().filter(({ id }) => !replaced.has(id));
  return staying.length > 0 ? boxOf(staying) : undefined;
}

/** Adds an import's elements to the board, makes its changes and removes `replaced`, as one undo step. Returns the new ids. */
export function join(editor: ExcalidrawImperativeAPI, imported: ImporterResult, replaced: ReadonlySet<string>): string[] {
  const present = withChanges(editor.getSceneElementsIncludingDeleted(), (imported.changed ?? []) as ExcalidrawElement[]);
  const restored = restoreElements((imported.elements ?? []) as ExcalidrawElement[], null, { repairBindings: true });
  const drop = overlapDepth(boxOf(restored), occupiedBox(editor, replaced));
  // Without an index of their own, the new elements are stacked after the old ones, which stay untouched.
  const added = restored.map((element) => ({ ...element, y: element.y + drop, index: null }));
  const kept = present.map((element) => (replaced.has(element.id) ? newElementWith(element, { isDeleted: true }) : element));
  editor.updateScene({
    elements: [...kept, ...added],
    appState: { selectedElementIds: {} },
    captureUpdate: CaptureUpdateAction.IMMEDIATELY,
  });
  return added.map(({ id }) => id);
}

/** Takes only what an import may change, so that other edits made while it ran are kept. */
function withChanges(elements: readonly ExcalidrawElement[], changed: ExcalidrawElement[]): ExcalidrawElement[] {
  const byId = new Map(changed.map((element) => [element.id, element]));
  return elements.map((element) => {
    const fields = Object.entries(byId.get(element.id) ?? {}).filter(([name]) => CHANGEABLE.has(name));
    return fields.length > 0 ? newElementWith(element, Object.fromEntries(fields)) : element;
  });
}

/** How far down to move: the analyst may have drawn in the free space while the import ran. */
function overlapDepth(added: SceneBox, there?: SceneBox): number {
  const overlaps =
    there &&
    added.x < there.x + there.width &&
    there.x < added.x + added.width &&
    added.y < there.y + there.height &&
    there.y < added.y + added.height;
  return overlaps ? there.y + there.height + CLEARANCE - added.y : 0;
}
