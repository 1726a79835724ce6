import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useRef, useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages, type Translate } from "../i18n";
import { openPanel } from "../panel/sidebar";
import { useLatest } from "../panel/useLatest";
import { reveal } from "../panel/viewport";
import { timestamp } from "../worker/clock";
import { explainFailure } from "../worker/failure";
import type { ImportMethods, RpcProgress } from "../worker/protocol";
import { join, occupiedBox } from "./join";
import { runImport, withBoardName } from "./runImport";

export type Imported = ImportMethods["import"]["result"] & { file: File };

export interface ImportJob {
  file: string;
  progress?: RpcProgress;
  cancel: () => void;
}

/** One byte past the importer's limit: enough for it to refuse, without reading gigabytes. */
const READ_LIMIT = 100 * 2 ** 20 + 1;

async function read(file: File, t: Translate): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, READ_LIMIT).arrayBuffer());
  } catch {
    throw new Error(t("workbench.unreadable", { file: file.name }));
  }
}

/** Runs imports, one at a time, and remembers the last one on the open board. */
export function useImporter() {
  const board = useBoard();
  const latest = useLatest({ board, ...useMessages() });
  const busy = useRef(false);
  const [job, setJob] = useState<ImportJob | null>(null);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [last, setLast] = useState<{ editor: ExcalidrawImperativeAPI; imported: Imported } | null>(null);

  const importOne = useCallback(
    async (file: File, replaced: ReadonlySet<string>, asProcess: boolean, abort: AbortController) => {
      const { board: origin, lang, t } = latest.current;
      const show = (progress?: RpcProgress) => setJob({ file: file.name, progress, cancel: () => abort.abort() });
      show();
      const params = () => ({
        name: file.name,
        board: origin.name ?? "",
        occupied: origin.api ? occupiedBox(origin.api, replaced) : undefined,
        now: timestamp(new Date(), origin.settings?.timezone),
      });
      const elements = () => [...(origin.api?.getSceneElements() ?? [])];
      const options = { lang, data: await read(file, t), signal: abort.signal, onProgress: show };
      const result = await runImport(params, elements, asProcess, options);

      const open = latest.current.board;
      const switched = origin.api ? open.api !== origin.api : open.name !== origin.name;
      const editor = switched ? null : open.name !== null && open.api ? open.api : await open.createBoard(result.board);
      if (!editor) {
        abort.abort();
        open.notify(t("workbench.board-switched", { file: file.name }));
        return;
      }
      const { landed, ids } = join(editor, result, replaced);
      const named = await withBoardName(landed, latest.current.board.name, lang);
      setLast({ editor, imported: { ...named, file } });
      await openPanel(editor, "import");
      reveal(editor, [...ids, ...(landed.report?.sheets ?? []).map(({ id }) => id)], "overview");
      // Undo and the other shortcuts work only while the editor has the focus.
      document.querySelector<HTMLElement>(".excalidraw-container")?.focus();
    },
    [latest],
  );

  /** `replaced` names elements that the import stands in for, such as its own text pasted on the canvas. */
  const importFiles = useCallback(
    async (files: readonly File[], replaced: ReadonlySet<string> = new Set(), asProcess = false) => {
      const { board, t } = latest.current;
      if (busy.current) {
        board.notify(t("workbench.busy"));
        return;
      }
      busy.current = true;
      const abort = new AbortController();
      const refused: string[] = [];
      for (const file of files) {
        if (abort.signal.aborted) break;
        await importOne(file, replaced, asProcess, abort).catch((error: unknown) => {
          if (!abort.signal.aborted) refused.push(explainFailure(error, t));
        });
      }
      busy.current = false;
      setJob(null);
      setRefusals(refused);
    },
    [importOne, latest],
  );

  /** The process stands in for the entities that its sheets were first drawn as. */
  const importAsProcess = useCallback(
    ({ file, report }: Imported) => {
      const drawn = new Set((report?.sheets ?? []).filter(({ steps, joined }) => steps && !joined).map(({ id }) => id));
      const labels = (latest.current.board.api?.getSceneElements() ?? []).filter((e) => e.type === "text" && drawn.has(e.containerId ?? ""));
      void importFiles([file], new Set([...drawn, ...labels.map(({ id }) => id)]), true);
    },
    [importFiles, latest],
  );

  return {
    importFiles,
    importAsProcess,
    job,
    refusals,
    dismissRefusals: () => setRefusals([]),
    imported: last?.editor === board.api ? last.imported : null,
  };
}
