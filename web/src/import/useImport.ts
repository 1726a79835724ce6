import { createContext, useContext } from "react";

export interface ImportActions {
  pickDocument: () => void;
  pasteText: () => void;
  importFile: (file: File) => void;
}

export const ImportContext = createContext<ImportActions | null>(null);

export function useImport(): ImportActions {
  const actions = useContext(ImportContext);
  if (!actions) throw new Error("useImport needs a Workbench above it");
  return actions;
}
