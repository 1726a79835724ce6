import { Excalidraw } from "@excalidraw/excalidraw";
import type { ExcalidrawProps, LibraryItems } from "@excalidraw/excalidraw/types";
import { get, set } from "idb-keyval";
import { useCallback, useRef, type ReactNode } from "react";
import { keepMenuKeys } from "../panel/keepKeys";
import { WorkbenchButtons } from "../panel/Workbench";
import { setPreferences, usePreferences, useTheme } from "../ui/preferences";
import { detachCopies } from "./copies";
import { catchDroppedScene } from "./droppedScene";
import type { OpenBoard } from "./OpenBoard";
import type { Workspace } from "./Workspace";

const uiOptions: ExcalidrawProps["UIOptions"] = {
  canvasActions: { toggleTheme: true, loadScene: false, saveToActiveFile: false, export: { saveFileToDisk: true } },
};

const renderButtons = () => <WorkbenchButtons />;

// With storage blocked, the library of shapes lasts only as long as the canvas.
const libraryKey = "boardwise.library";
const loadLibrary = async () => (await get<LibraryItems>(libraryKey).catch(() => undefined)) ?? [];
const saveLibrary = (items: LibraryItems) => set(libraryKey, items).catch(() => undefined);

interface BoardCanvasProps {
  workspace: Workspace;
  board: OpenBoard;
  name: string | null;
  children: ReactNode;
}

export function BoardCanvas({ workspace, board, name, children }: BoardCanvasProps) {
  const { langCode } = usePreferences();
  const theme = useTheme();
  const canvasTheme = useRef(theme);

  const initialData = useCallback(() => ({ ...board.initialData(), libraryItems: loadLibrary() }), [board]);

  const onChange = useCallback<NonNullable<ExcalidrawProps["onChange"]>>(
    (elements, appState, files) => {
      board.observe(elements, appState, files);
      // Excalidraw's own shortcut switches the theme without asking.
      if (appState.theme !== canvasTheme.current && appState.theme !== theme) setPreferences({ theme: appState.theme });
      canvasTheme.current = appState.theme;
    },
    [board, theme],
  );

  return (
    <div className="bw-canvas" onKeyDownCapture={keepMenuKeys} onDropCapture={(event) => catchDroppedScene(workspace, event)}>
      <Excalidraw
        excalidrawAPI={board.attach}
        initialData={initialData}
        onChange={onChange}
        onDuplicate={detachCopies}
        onLibraryChange={saveLibrary}
        renderTopRightUI={renderButtons}
        UIOptions={uiOptions}
        name={name ?? undefined}
        theme={theme}
        langCode={langCode}
        validateEmbeddable={false}
        aiEnabled={false}
        autoFocus
      >
        {children}
      </Excalidraw>
    </div>
  );
}
