import { hashElementsVersion } from "@excalidraw/excalidraw";
import { useCallback, useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { applyDelta } from "../panel/applyDelta";
import { useLatest } from "../panel/useLatest";
import { reveal } from "../panel/viewport";
import { timestamp } from "../worker/clock";
import { explainFailure } from "../worker/failure";
import { importWorker } from "../worker/modules";
import { WorkerError } from "../worker/WorkerClient";

/** Zooming to fit more elements than this takes seconds. */
const MOST_REVEALED = 2000;

/** Lays the open board out afresh, as one undo step, and says how it went. */
export function useTidy(): { tidy: () => void; running: boolean } {
  const latest = useLatest({ board: useBoard(), ...useMessages() });
  const [running, setRunning] = useState(false);

  const run = useCallback(async () => {
    const { board, t, lang } = latest.current;
    const { api: editor, notify } = board;
    if (!editor) return;
    const elements = editor.getSceneElements();
    const version = hashElementsVersion(elements);
    setRunning(true);
    try {
      const delta = await importWorker.call("tidy", () => ({ elements: [...elements], now: timestamp(new Date()) }), { lang });
      if (latest.current.board.api !== editor || hashElementsVersion(editor.getSceneElements()) !== version) {
        notify(t("page.tidy-outdated"), "error");
      } else if (!delta.changed?.length) {
        notify(t("page.tidy-unchanged"), "info");
      } else {
        applyDelta(editor, delta);
        const ids = editor.getSceneElements().map(({ id }) => id);
        if (ids.length <= MOST_REVEALED) reveal(editor, ids, "overview");
        notify(t("page.tidy-done"), "success");
      }
    } catch (error) {
      notify(explainFailure(error, t), error instanceof WorkerError && error.code === "tidy.no-process" ? "info" : "error");
    } finally {
      setRunning(false);
    }
  }, [latest]);

  return { tidy: () => void run(), running };
}
