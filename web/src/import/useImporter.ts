import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useEffect, useRef, useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { useLatest } from "../panel/useLatest";
import { notify } from "../ui/notices";
import { explainFailure } from "../worker/failure";
import { importWorker } from "../worker/modules";
import type { ImporterResult, RpcProgress } from "../worker/protocol";
import { FileImport, type ImportOptions } from "./FileImport";
import type { PendingUpdate } from "./PendingUpdate";
import { loadSourcesOf, resumeSources } from "./sources";
import { useBoardOpener } from "./useBoardOpener";

export type Imported = ImporterResult & { file: File };

export interface ImportJob {
  file: string;
  progress?: RpcProgress;
  cancel: () => void;
}

/** Runs imports, one at a time, and remembers the last one on the open board. */
export function useImporter() {
  const board = useBoard();
  const openBoard = useBoardOpener();
  const [job, setJob] = useState<ImportJob | null>(null);
  const [pending, setPending] = useState<PendingUpdate | null>(null);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [last, setLast] = useState<{ editor: ExcalidrawImperativeAPI; imported: Imported } | null>(null);
  const latest = useLatest({ board, pending, ...useMessages() });
  const running = useRef<{ abort: AbortController; done: Promise<void> } | null>(null);

  const { api, settings } = board;
  const boardsDir = settings?.boardsDir;
  useEffect(() => {
    if (boardsDir !== undefined) void resumeSources(boardsDir);
  }, [boardsDir]);
  // Fetched ahead, the records are there for an update even if the proxy goes.
  useEffect(() => void loadSourcesOf(api?.getSceneElements() ?? []), [api]);
  useEffect(() => {
    if (pending && pending.editor !== api) pending.cancel();
  }, [pending, api]);

  // The report to copy or save follows the language. If that fails, it stays as it was worded.
  const { lang } = useMessages();
  const lastImport = useLatest(last?.imported);
  useEffect(() => {
    const report = lastImport.current?.report;
    if (!report) return;
    importWorker.call("wordReport", () => report, { lang }).then(
      (markdown) => setLast((now) => (now?.imported.report === report ? { ...now, imported: { ...now.imported, markdown } } : now)),
      () => undefined,
    );
  }, [lang, lastImport]);

  const importFiles = useCallback(
    async function start(files: readonly File[], options: ImportOptions = {}): Promise<void> {
      const { lang, t, pending: previewed } = latest.current;
      if (previewed) {
        // A newer file takes the place of one that was not decided on.
        previewed.cancel();
        running.current?.abort.abort();
        await running.current?.done;
      }
      if (running.current) {
        notify(t("workbench.busy"));
        return;
      }
      const abort = new AbortController();
      let finished = false;
      const importOne = async (file: File) => {
        const landed = await new FileImport(file, options, {
          board: () => latest.current.board,
          openBoard,
          lang,
          t,
          abort,
          showProgress: (progress) => {
            // A preview that was being worked out again may outlast its import.
            if (!finished) setJob({ file: file.name, progress, cancel: () => abort.abort() });
          },
          preview: (update) => {
            setPending(update);
            return update.decision.finally(() => setPending(null));
          },
          sayUnchanged: () =>
            notify(t("reimport.unchanged", { file: file.name }), "info", { label: t("reimport.copy"), run: () => start([file], { ...options, append: true }) }),
        }).run();
        if (landed) setLast({ editor: landed.editor, imported: { ...landed.result, file } });
      };
      const importAll = async () => {
        const refused: string[] = [];
        for (const file of files) {
          if (abort.signal.aborted) break;
          await importOne(file).catch((error: unknown) => {
            if (!abort.signal.aborted) refused.push(explainFailure(error, t));
          });
        }
        finished = true;
        setJob(null);
        setRefusals(refused);
      };
      running.current = { abort, done: importAll().finally(() => (running.current = null)) };
    },
    [latest, openBoard],
  );

  /** The process stands in for the entities that its sheets were first drawn as. */
  const importAsProcess = useCallback(
    ({ file, report }: Imported) => {
      const drawn = new Set((report?.sheets ?? []).filter(({ steps, joined }) => steps && !joined).map(({ id }) => id));
      const labels = (latest.current.board.api?.getSceneElements() ?? []).filter((e) => e.type === "text" && drawn.has(e.containerId ?? ""));
      void importFiles([file], { replaced: new Set([...drawn, ...labels.map(({ id }) => id)]), asProcess: true });
    },
    [importFiles, latest],
  );

  return {
    importFiles,
    importAsProcess,
    job: pending ? null : job,
    pending,
    refusals,
    dismissRefusals: () => setRefusals([]),
    imported: last?.editor === api ? last.imported : null,
  };
}
