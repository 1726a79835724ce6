import { IS_WORKBOOK } from "../import/runImport";
import { importWorker, workbookWorker } from "../worker/modules";
import type { DocumentDocument } from "../worker/protocol";
import { WorkerError } from "../worker/WorkerClient";

/** Reads a file's headings, clauses and tables, in the browser. */
export async function readDocument(name: string, data: Uint8Array, lang: string): Promise<DocumentDocument> {
  try {
    return await importWorker.call("readDocument", () => ({ name }), { lang, data });
  } catch (error) {
    if (!(error instanceof WorkerError) || error.code !== IS_WORKBOOK) throw error;
    return (await workbookWorker.call("read", () => ({ name, asProcess: true }), { lang, data })).content;
  }
}
