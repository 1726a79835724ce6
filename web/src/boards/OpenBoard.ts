import { CaptureUpdateAction, bumpVersion, hashElementsVersion, restoreAppState, restoreElements } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { AppState, BinaryFiles, ExcalidrawImperativeAPI, ExcalidrawInitialDataState } from "@excalidraw/excalidraw/types";
import { applyDelta } from "../panel/applyDelta";
import { BoardDocument, boardStateKeys, type Canvas } from "../saving/BoardDocument";
import { formatBoard, type BoardFile } from "../saving/boardFile";
import type { BoardSaver } from "../saving/BoardSaver";
import { randomId } from "../saving/DraftShelf";
import type { SceneDelta } from "../worker/protocol";
import { initialView } from "./initialView";

type Scene = Canvas<ExcalidrawElement>;

/** One board on one canvas. Every board gets a canvas of its own, so edits cannot reach another board's saver. */
export class OpenBoard {
  readonly key = randomId();
  /** Null until the scene has loaded. */
  api: ExcalidrawImperativeAPI | null = null;
  /** Gives null if another board is opened before this one has loaded. */
  readonly ready: Promise<ExcalidrawImperativeAPI | null>;
  private announceReady!: (api: ExcalidrawImperativeAPI | null) => void;
  private mounted?: ExcalidrawImperativeAPI;
  private shown?: { document: BoardDocument<ExcalidrawElement>; scene: Scene; signature: string };

  constructor(
    readonly saver: BoardSaver,
    private file: BoardFile,
  ) {
    this.ready = new Promise((resolve) => (this.announceReady = resolve));
  }

  readonly initialData = (): ExcalidrawInitialDataState => {
    const elements = drawable(this.file);
    return { elements, files: pictures(this.file), appState: { ...boardState(this.file), ...initialView(elements, innerWidth, innerHeight) } };
  };

  readonly attach = (api: ExcalidrawImperativeAPI): void => {
    this.mounted = api;
  };

  /** Takes Excalidraw's onChange. The first loaded scene is what later ones are compared with, so opening saves nothing. */
  observe(elements: readonly ExcalidrawElement[], appState: AppState, files: BinaryFiles): void {
    if (appState.isLoading || !this.mounted) return;
    const scene = { elements, appState, files };
    if (!this.shown) {
      this.startFrom(scene);
      this.api = this.mounted;
      this.announceReady(this.api);
      return;
    }
    const signature = signatureOf(scene);
    if (signature === this.shown.signature) return;
    this.shown = { document: this.shown.document, scene, signature };
    this.saver.edit(this.content);
  }

  leave(): void {
    this.announceReady(null);
    void this.saver.flush();
  }

  readonly content = (): string => this.shown?.document.serialize(this.shown.scene) ?? formatBoard(this.file);

  elements(): readonly ExcalidrawElement[] {
    if (!this.shown || !this.api) return [];
    return this.shown.document.elements({ ...this.shown.scene, elements: this.api.getSceneElementsIncludingDeleted() });
  }

  /** Makes an edit as one undo step. The saver knows of it at once, without waiting for the canvas to draw. */
  amend(delta: SceneDelta): void {
    const { api } = this;
    if (!api || !delta.changed?.length) return;
    applyDelta(api, delta);
    this.observe(api.getSceneElementsIncludingDeleted(), api.getAppState(), api.getFiles());
  }

  /** Shows a version that was written elsewhere, keeping the view where it is. */
  replace(file: BoardFile): void {
    const { api } = this;
    if (!api) return void this.ready.then((loaded) => loaded && this.replace(file));
    // Other tools change elements without raising their versions, which is all that Excalidraw's caches look at.
    const versions = new Map(api.getSceneElementsIncludingDeleted().map((element) => [element.id, element.version]));
    const elements = drawable(file).map((element) => bumpVersion(element, Math.max(element.version, versions.get(element.id) ?? 0)));
    const appState = boardState(file);
    this.file = file;
    this.startFrom({ elements, appState, files: pictures(file) });
    api.updateScene({ elements, appState, captureUpdate: CaptureUpdateAction.NEVER });
    api.addFiles(Object.values(pictures(file)));
    api.history.clear();
  }

  private startFrom(scene: Scene): void {
    this.shown = { document: new BoardDocument(this.file, scene), scene, signature: signatureOf(scene) };
  }
}

function signatureOf({ elements, appState, files }: Scene): string {
  const loadedPictures = elements.filter((element) => element.type === "image" && element.fileId && element.fileId in files).length;
  return [hashElementsVersion(elements), elements.length, loadedPictures, ...boardStateKeys.map((key) => appState[key])].join();
}

function pictures(file: BoardFile): BinaryFiles {
  return (file.files ?? {}) as BinaryFiles;
}

function boardState(file: BoardFile) {
  const stored = Object.fromEntries(boardStateKeys.map((key) => [key, file.appState?.[key] ?? undefined]));
  const { viewBackgroundColor, gridSize, gridStep, gridModeEnabled } = restoreAppState(stored, null);
  return { viewBackgroundColor, gridSize, gridStep, gridModeEnabled };
}

/** One malformed element makes Excalidraw refuse the whole scene; here it is only left off the canvas. */
function drawable(file: BoardFile): ExcalidrawElement[] {
  const restore = (elements: object[]) => restoreElements(structuredClone(elements) as ExcalidrawElement[], null, { repairBindings: true });
  const attempt = (elements: object[]) => {
    try {
      return restore(elements);
    } catch {
      return undefined;
    }
  };
  return attempt(file.elements) ?? attempt(file.elements.filter((element) => attempt([element]))) ?? [];
}
