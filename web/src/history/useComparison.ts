import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useState } from "react";
import { explain } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { editWorker } from "../worker/modules";
import type { DiffChanges } from "../worker/protocol";
import { loadEarlier, type Earlier } from "./earlier";

const PAUSE_MS = 200;

/** An earlier version, and what has changed since. It follows every edit. */
export function useComparison(editor: ExcalidrawImperativeAPI, board: string, id: string) {
  const { sceneElements } = useBoard();
  const { lang } = useMessages();
  const [earlier, setEarlier] = useState<Earlier>();
  const [outcome, setOutcome] = useState<{ changes?: DiffChanges; error?: string }>({});

  useEffect(() => {
    let wanted = true;
    loadEarlier(board, id).then(
      (loaded) => wanted && setEarlier(loaded),
      (error: unknown) => wanted && setOutcome({ error: explain(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [board, id]);

  useEffect(() => {
    if (!earlier) return;
    let [wanted, busy] = [true, false];
    let compared: number | undefined;
    // At most one comparison is under way; edits made meanwhile share the next.
    const follow = async () => {
      const version = hashElementsVersion(editor.getSceneElements());
      if (!wanted || busy || version === compared) return;
      [busy, compared] = [true, version];
      const next = await editWorker.call("compare", () => ({ before: earlier.file.elements, after: [...sceneElements()] }), { lang }).then(
        (changes) => ({ changes }),
        (error: unknown) => ({ error: explain(error) }),
      );
      if (wanted) setOutcome(next);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      busy = false;
      void follow();
    };
    void follow();
    const unsubscribe = editor.onChange(() => void follow());
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [editor, earlier, lang, sceneElements]);

  return { earlier, ...outcome };
}
