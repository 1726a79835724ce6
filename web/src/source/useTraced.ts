import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useMemo, useSyncExternalStore } from "react";
import { originOf, type Traced } from "./origin";

/** The shapes that came from a document. The list keeps its identity through pans, drags and restyling. */
export function useTraced(editor: ExcalidrawImperativeAPI): readonly Traced[] {
  const store = useMemo(() => watch(editor), [editor]);
  return useSyncExternalStore(store.subscribe, store.read);
}

function watch(editor: ExcalidrawImperativeAPI) {
  let scene: readonly ExcalidrawElement[] | undefined;
  let typed: ExcalidrawElement[] = [];
  let traced: Traced[] = [];
  const read = () => {
    if (scene === editor.getSceneElements()) return traced;
    scene = editor.getSceneElements();
    const next = scene.filter(({ customData }) => customData);
    if (next.length !== typed.length || next.some(({ id, customData }, i) => id !== typed[i]?.id || customData !== typed[i].customData)) {
      traced = next.flatMap(({ id, customData }) => {
        const origin = originOf(customData);
        return origin ? [{ ...origin, id }] : [];
      });
    }
    typed = next;
    return traced;
  };
  return { read, subscribe: (notify: () => void) => editor.onChange(notify) };
}
