import { useEffect } from "react";
import { analysisWorker, editWorker } from "./modules";

/** How long the edit module waits for an Analyze that may be about to come. */
const PATIENCE_MS = 5000;

/**
 * Loads two modules before they are called, so that they answer at once and outlive the proxy. The edit module
 * never competes with the analysis module's download, or with the first Analyze.
 */
export function useEarlyModules(analyzing: boolean, analyzed: boolean): void {
  useEffect(() => analysisWorker.start(), []);
  useEffect(() => {
    if (analyzing && !analyzed) return;
    const load = () => {
      if (analysisWorker.starting) timer = window.setTimeout(load, PATIENCE_MS);
      else editWorker.start();
    };
    let timer = window.setTimeout(load, analyzed ? 0 : PATIENCE_MS);
    return () => window.clearTimeout(timer);
  }, [analyzing, analyzed]);
}
