import { Excalidraw } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useMemo, useState } from "react";
import { BoardContext, type Board } from "./boards/BoardContext";
import { Workbench, WorkbenchButtons, WorkbenchPanel } from "./panel/Workbench";

export function App() {
  const [api, setApi] = useState<ExcalidrawImperativeAPI | null>(null);
  const board = useMemo<Board>(
    () => ({
      api,
      name: null,
      settings: null,
      createBoard: async () => api!,
      notify: (message) => api?.setToast({ message }),
      sceneElements: () => api?.getSceneElements() ?? [],
    }),
    [api],
  );
  return (
    <BoardContext.Provider value={board}>
      <Workbench>
        <Excalidraw excalidrawAPI={setApi} renderTopRightUI={() => <WorkbenchButtons />}>
          <WorkbenchPanel />
        </Excalidraw>
      </Workbench>
    </BoardContext.Provider>
  );
}
