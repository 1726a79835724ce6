import { importWorker, workbookWorker } from "../worker/modules";
import type { ImportMethods } from "../worker/protocol";
import { WorkerError, type CallOptions } from "../worker/WorkerClient";

type Params = ImportMethods["import"]["params"];
type Result = ImportMethods["import"]["result"];

/** How the import module, which tells formats by content, says that a file is for the workbook module. */
export const IS_WORKBOOK = "workbook.needs-reader";

/** Imports a file, through the workbook module if need be. */
export async function runImport(params: () => Params, asProcess: boolean, options: CallOptions): Promise<Result> {
  const { name } = params();
  // The name is only a hint, to fetch both modules at once.
  if (/\.xls[xm]$/i.test(name)) workbookWorker.start();
  try {
    return await importWorker.call("import", params, options);
  } catch (error) {
    if (!(error instanceof WorkerError) || error.code !== IS_WORKBOOK) throw error;
  }
  const workbook = await workbookWorker.call("read", () => ({ name, asProcess }), options);
  return importWorker.call("import", () => ({ ...params(), workbook }), { ...options, data: undefined });
}

/** A new board gets another name if its own is taken, and the report must give that one. */
export async function withBoardName<Import extends Result>(imported: Import, board: string | null, lang: string): Promise<Import> {
  if (board === null || board === imported.board || !imported.report) return imported;
  const report = { ...imported.report, board };
  return { ...imported, board, report, markdown: await importWorker.call("wordReport", () => report, { lang }) };
}
