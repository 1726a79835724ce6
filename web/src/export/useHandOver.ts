import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
let shown = false;

function show(next: boolean) {
  shown = next;
  listeners.forEach((listener) => listener());
}

export const showHandOver = (): void => show(true);
export const hideHandOver = (): void => show(false);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useHandOver = (): boolean => useSyncExternalStore(subscribe, () => shown);
