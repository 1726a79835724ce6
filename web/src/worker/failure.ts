import { explain } from "../api";
import type { Translate } from "../i18n";
import { WorkerError } from "./WorkerClient";

/** Words any failure for the analyst, including those that Go did not live to word. */
export function explainFailure(error: unknown, t: Translate): string {
  return error instanceof WorkerError && !error.message ? t(error.code) : explain(error);
}
