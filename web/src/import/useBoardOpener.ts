import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useEffect, useRef } from "react";
import { showInAddress } from "../boards/address";
import { useBoard } from "../boards/BoardContext";

type Editor = ExcalidrawImperativeAPI | null;

/** Goes to a board's address. Resolves with its canvas, or with null if another one came up instead. */
export function useBoardOpener(): (name: string) => Promise<Editor> {
  const { api, name } = useBoard();
  const wanted = useRef<{ name: string; resolve: (editor: Editor) => void }>();
  useEffect(() => {
    if (!api) return;
    wanted.current?.resolve(wanted.current.name === name ? api : null);
    wanted.current = undefined;
  }, [api, name]);

  return useCallback(
    (board) =>
      new Promise((resolve) => {
        wanted.current = { name: board, resolve };
        showInAddress(board, "push");
        dispatchEvent(new PopStateEvent("popstate"));
      }),
    [],
  );
}
