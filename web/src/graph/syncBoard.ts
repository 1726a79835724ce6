import { explain, proxy, type SyncOptions, type SyncPlan } from "../api";
import type { OpenBoard } from "../boards/OpenBoard";
import type { Workspace } from "../boards/Workspace";
import { currentMessages } from "../i18n";
import type { BoardSaver } from "../saving/BoardSaver";
import { notify } from "../ui/notices";
import { explainFailure } from "../worker/failure";
import { editWorker } from "../worker/modules";

const listeners = new Set<() => void>();

/** Calls `listener` after each sync of this tab, until the result is called. */
export function onSync(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export async function previewSync(board: OpenBoard, options: SyncOptions): Promise<SyncPlan> {
  await board.saver.flush();
  return (await proxy.sync(board.saver.name, board.content(), { ...options, dryRun: true })).plan;
}

/** Writes a previewed plan to the graph and stamps the board. It rejects only if the graph was not written. */
export async function syncBoard(workspace: Workspace, board: OpenBoard, options: SyncOptions, digest: string): Promise<void> {
  const { t, lang } = currentMessages();
  const sent = board.content();
  const { plan, applied } = await proxy.sync(board.saver.name, sent, { ...options, digest });
  if (!applied) throw new Error(t("page-graph.stale"));
  listeners.forEach((listener) => listener());
  try {
    let edited = false;
    const saver = await workspace.amend(board, (elements, content) => {
      edited = content !== sent;
      return editWorker.call("stamp", () => ({ elements: [...elements], marks: plan.marks }), { lang });
    });
    // Edits made meanwhile are not in the graph, and the list of boards must say so.
    if (!edited) await recordSynced(saver);
    const { id, name } = plan.process;
    notify(t(id ? "page-graph.synced" : "page-graph.synced-no-process", { board: saver.name, process: name, id }), "success");
  } catch (error) {
    notify(t("page-graph.not-stamped", { board: board.saver.name, cause: explainFailure(error, t) }), "error");
  }
}

/** Has the list of boards show this one as synced, once it is saved. */
export async function recordSynced(saver: BoardSaver): Promise<void> {
  await saver.flush();
  if (!saver.hasEdits) await proxy.markSynced(saver.name).catch((error: unknown) => notify(explain(error), "error"));
}
