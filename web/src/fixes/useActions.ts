import { hashElementsVersion } from "@excalidraw/excalidraw";
import { useCallback } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { applyDelta } from "../panel/applyDelta";
import { useLatest } from "../panel/useLatest";
import { timestamp } from "../worker/clock";
import { explainFailure } from "../worker/failure";
import { editWorker } from "../worker/modules";
import type { FixAction } from "../worker/protocol";

/** How often an edit is worked out again because the analyst drew meanwhile. */
const ATTEMPTS = 3;

/** `act` makes one undo step of some actions. It gives the ids of the nodes added, or null after saying why it failed. */
export function useActions(): { act: (actions: FixAction[], options?: { unfinished: boolean }) => Promise<string[] | null> } {
  const latest = useLatest({ board: useBoard(), ...useMessages() });

  const act = useCallback(
    async (actions: FixAction[], options?: { unfinished: boolean }) => {
      const { board, t, lang } = latest.current;
      const editor = board.api;
      try {
        for (let attempt = 0; editor && attempt < ATTEMPTS; attempt++) {
          const elements = editor.getSceneElements();
          const version = hashElementsVersion(elements);
          const { delta, added } = await editWorker.call("act", () => ({ elements: [...elements], actions, now: timestamp(new Date()) }), { lang });
          if (latest.current.board.api !== editor) return null;
          if (hashElementsVersion(editor.getSceneElements()) === version) {
            applyDelta(editor, delta, undefined, options);
            return added ?? [];
          }
        }
        board.notify(t("page.action-outdated"), "error");
      } catch (error) {
        board.notify(explainFailure(error, t), "error");
      }
      return null;
    },
    [latest],
  );

  return { act };
}
