import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useMemo, useSyncExternalStore } from "react";

/** The ids of the selected elements. */
export function useSelection(editor: ExcalidrawImperativeAPI): ReadonlySet<string> {
  const subscribe = useCallback((notify: () => void) => editor.onChange(notify), [editor]);
  const ids = useSyncExternalStore(subscribe, () => Object.keys(editor.getAppState().selectedElementIds).join("\n"));
  return useMemo(() => new Set(ids.split("\n")), [ids]);
}
