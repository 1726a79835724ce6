import analysisUrl from "./generated/analysis.wasm?url";
import editUrl from "./generated/edit.wasm?url";
import importUrl from "./generated/import.wasm?url";
import workbookUrl from "./generated/workbook.wasm?url";
import { languagePacks } from "./languagePacks";
import type { AnalysisMethods, EditMethods, ImportMethods, WorkbookMethods } from "./protocol";
import { WorkerClient } from "./WorkerClient";

export const analysisWorker = new WorkerClient<AnalysisMethods>("analysis", analysisUrl);
export const editWorker = new WorkerClient<EditMethods>("edit", editUrl);
export const importWorker = new WorkerClient<ImportMethods>("import", importUrl, languagePacks);
export const workbookWorker = new WorkerClient<WorkbookMethods>("workbook", workbookUrl);
