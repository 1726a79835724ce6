import type { ImporterResult, ImportMethods } from "../src/worker/protocol";
import type { WorkerClient } from "../src/worker/WorkerClient";
import type { Run } from "./case";
import { CLAUSES, manualDocx } from "./manual";

interface Drawn {
  containerId?: string | null;
  originalText?: string;
}

/** Counts the pages that the steps come to, going by the last action of each clause. */
function pagesDrawn({ elements }: ImporterResult): number {
  const labels = (elements as Drawn[]).filter(({ containerId, originalText }) => containerId?.startsWith("step-") && originalText?.includes("difference"));
  return labels.length / CLAUSES;
}

/** Imports a manual of so many pages onto a new board, as a drop does. */
export async function manualImport(worker: Pick<WorkerClient<Pick<ImportMethods, "import">>, "call">, pages: number): Promise<Run> {
  const data = await manualDocx(pages);
  return async () => {
    const result = await worker.call("import", () => ({ name: "manual.docx", board: "", now: new Date().toISOString() }), { lang: "en", data });
    return () => pagesDrawn(result);
  };
}
