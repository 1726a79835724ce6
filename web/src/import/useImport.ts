import { createContext, useContext } from "react";
import type { PendingUpdate } from "./PendingUpdate";
import type { Imported } from "./useImporter";

export interface ImportActions {
  pickDocument: () => void;
  pasteText: () => void;
  importFile: (file: File) => void;
  importAsProcess: (workbook: Imported) => void;
  /** A new version of a document, while it waits for the analyst's decision. */
  pending: PendingUpdate | null;
}

export const ImportContext = createContext<ImportActions | null>(null);

export function useImport(): ImportActions {
  const actions = useContext(ImportContext);
  if (!actions) throw new Error("useImport needs a Workbench above it");
  return actions;
}
