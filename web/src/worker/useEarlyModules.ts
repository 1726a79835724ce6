import { useEffect } from "react";
import { analysisWorker, editWorker } from "./modules";

/** How long the edit module waits for an Analyze that may be about to come. */
const PATIENCE_MS = 5000;

/**
 * Loads two modules before they are called, so that they answer at once and outlive the proxy. The edit module
 * gives way to the first findings.
 */
export function useEarlyModules(analyzed: boolean): void {
  useEffect(() => analysisWorker.start(), []);
  useEffect(() => {
    const timer = window.setTimeout(() => editWorker.start(), analyzed ? 0 : PATIENCE_MS);
    return () => window.clearTimeout(timer);
  }, [analyzed]);
}
