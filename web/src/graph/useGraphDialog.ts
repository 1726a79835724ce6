import { useSyncExternalStore } from "react";

type GraphDialog = "sync" | "pull" | null;

const listeners = new Set<() => void>();
let shown: GraphDialog = null;

export function showGraphDialog(dialog: GraphDialog): void {
  shown = dialog;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useGraphDialog = (): GraphDialog => useSyncExternalStore(subscribe, () => shown);
