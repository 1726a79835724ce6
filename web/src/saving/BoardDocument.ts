import { formatBoard, type BoardFile, type FileElement } from "./boardFile";

export interface CanvasElement {
  id: string;
  type: string;
  version: number;
  versionNonce: number;
  isDeleted: boolean;
  fileId?: string | null;
}

/** The parts of Excalidraw's state that belong to the board, not to whoever is looking at it. */
export const boardStateKeys = ["viewBackgroundColor", "gridSize", "gridStep", "gridModeEnabled"] as const;

type BoardState = Partial<Record<(typeof boardStateKeys)[number], unknown>>;

export interface Canvas<E extends CanvasElement> {
  /** Deleted ones included. */
  elements: readonly E[];
  appState: BoardState;
  files: Record<string, unknown>;
}

/**
 * Lays the analyst's edits over the file that was opened. Excalidraw drops or rewrites what it does not
 * understand, so whatever was not edited is taken from the file, not from the canvas.
 */
export class BoardDocument<E extends CanvasElement> {
  private readonly loaded = new Map<string, { original: FileElement; completed: E }>();
  /** Elements that the canvas dropped, under the id of the one they followed. */
  private readonly carried = new Map<string | null, FileElement[]>();
  private readonly loadedState: BoardState;

  constructor(
    private readonly file: BoardFile,
    opened: Canvas<E>,
  ) {
    this.loadedState = opened.appState;
    const shown = new Map(opened.elements.map((element) => [element.id, element]));
    const shownTypes = new Set<unknown>(opened.elements.map((element) => element.type));
    let previous: string | null = null;
    for (const original of file.elements) {
      // Excalidraw shows an element with a missing or repeated id under a new one, so that is not carried too.
      const renamed = (!original.id || this.loaded.has(original.id)) && shownTypes.has(original.type);
      if (renamed) continue;
      const element = shown.get(original.id ?? "");
      if (element && !this.loaded.has(element.id) && (element.type === original.type || original.type === "draw")) {
        const { version, versionNonce } = element;
        this.loaded.set(element.id, { original, completed: { ...element, ...original, version, versionNonce } });
        previous = element.id;
      } else {
        if (!this.carried.has(previous)) this.carried.set(previous, []);
        this.carried.get(previous)!.push(original);
      }
    }
  }

  /** The live elements as they would be saved, with Excalidraw's defaults and version numbers. */
  elements(canvas: Canvas<E>): E[] {
    return this.merge(canvas, "completed").filter((element) => !element.isDeleted) as E[];
  }

  serialize(canvas: Canvas<E>): string {
    const appState = { ...this.file.appState };
    for (const key of boardStateKeys) {
      if (canvas.appState[key] !== this.loadedState[key]) appState[key] = canvas.appState[key];
    }
    return formatBoard({ ...this.file, elements: this.merge(canvas, "original"), appState, files: this.files(canvas) });
  }

  private merge(canvas: Canvas<E>, form: "original" | "completed"): FileElement[] {
    const waiting = new Map(this.carried);
    const merged: FileElement[] = [];
    const carryAfter = (id: string | null) => {
      waiting.get(id)?.forEach((element) => merged.push(element));
      waiting.delete(id);
    };
    carryAfter(null);
    for (const element of canvas.elements) {
      const loaded = this.loaded.get(element.id);
      const untouched = loaded?.completed.version === element.version && loaded.completed.versionNonce === element.versionNonce;
      if (untouched) merged.push(loaded[form]);
      else if (!element.isDeleted) merged.push(element);
      carryAfter(element.id);
    }
    [...waiting.keys()].forEach(carryAfter);
    return merged;
  }

  /** A picture leaves the file only with the last image that showed it. */
  private files(canvas: Canvas<E>): Record<string, unknown> {
    const files = { ...this.file.files };
    for (const { fileId, isDeleted } of canvas.elements) {
      if (fileId && isDeleted) delete files[fileId];
    }
    for (const { fileId } of this.elements(canvas)) {
      if (fileId) files[fileId] = this.file.files?.[fileId] ?? canvas.files[fileId];
    }
    return files;
  }
}
