import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { BoardCanvas } from "./boards/BoardCanvas";
import { BoardContext, type Board } from "./boards/BoardContext";
import { addBoardFromFile } from "./boards/boardFromFile";
import { BoardList } from "./boards/BoardList";
import { BoardStatus } from "./boards/BoardStatus";
import { ConflictDialog } from "./boards/ConflictDialog";
import { Menu } from "./boards/Menu";
import { ProblemDialog } from "./boards/ProblemDialog";
import { RenameDialog } from "./boards/RenameDialog";
import { Welcome } from "./boards/Welcome";
import type { Workspace } from "./boards/Workspace";
import { HandOver } from "./export/HandOver";
import { GraphDialogs } from "./graph/GraphDialogs";
import { useMessages } from "./i18n";
import { Workbench, WorkbenchPanel } from "./panel/Workbench";
import { notify } from "./ui/notices";
import { NoticeStack } from "./ui/NoticeStack";
import { useTheme } from "./ui/preferences";

export function App({ workspace }: { workspace: Workspace }) {
  const { board, api, name, saveState, settings, problem, folderRevision } = useSyncExternalStore(workspace.subscribe, workspace.getView);
  const [dialog, setDialog] = useState<"boards" | "rename" | "conflict" | null>(null);
  const showBoards = () => setDialog("boards");
  const closeDialog = () => setDialog(null);
  useDocumentAttributes(name);

  const conflict = saveState.kind === "conflict" ? saveState.conflict : null;
  useEffect(() => setDialog((open) => (conflict ? "conflict" : open === "conflict" ? null : open)), [conflict, board]);

  const createBoard = useCallback(async (title: string) => (await workspace.create(title)).ready, [workspace]);
  const openFile = useCallback((file: File) => addBoardFromFile(workspace, file), [workspace]);
  const sceneElements = useCallback(() => workspace.getView().board?.elements() ?? [], [workspace]);
  const content = useCallback(() => workspace.getView().board?.content() ?? "", [workspace]);
  const context = useMemo<Board>(() => ({ api, name, settings, createBoard, openFile, notify, sceneElements, content }), [api, name, settings, createBoard, openFile, sceneElements, content]);

  if (!board) return null;
  return (
    <BoardContext.Provider value={context}>
      <Workbench>
        <BoardCanvas key={board.key} workspace={workspace} board={board} name={name}>
          <Menu workspace={workspace} onShowBoards={showBoards} />
          <Welcome onShowBoards={showBoards} />
          {api && (
            <BoardStatus
              name={name}
              state={saveState}
              onShowBoards={showBoards}
              onRename={() => setDialog("rename")}
              onResolve={() => setDialog("conflict")}
              onRetry={() => void board.saver.flush()}
            />
          )}
          <WorkbenchPanel />
          <NoticeStack />
        </BoardCanvas>
      </Workbench>
      {dialog === "boards" && <BoardList workspace={workspace} current={name} folderRevision={folderRevision} onClose={closeDialog} />}
      {dialog === "rename" && name && <RenameDialog workspace={workspace} name={name} onClose={closeDialog} />}
      {dialog === "conflict" && conflict && <ConflictDialog workspace={workspace} board={board} conflict={conflict} onClose={closeDialog} />}
      <GraphDialogs workspace={workspace} />
      <HandOver />
      {problem && <ProblemDialog problem={problem} onShowBoards={showBoards} onClose={() => workspace.dismissProblem()} />}
    </BoardContext.Provider>
  );
}

function useDocumentAttributes(boardName: string | null) {
  const { lang } = useMessages();
  const theme = useTheme();
  useEffect(() => {
    document.title = boardName ? `${boardName} – Boardwise` : "Boardwise";
    document.documentElement.lang = lang;
    document.documentElement.style.colorScheme = theme;
  }, [boardName, lang, theme]);
}
