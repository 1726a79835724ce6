import { useSyncExternalStore } from "react";

/** An open dialog, and the lane whose name is to be typed in it. */
type Request = { lane?: string } | null;

const listeners = new Set<() => void>();
let request: Request = null;

function show(next: Request) {
  request = next;
  listeners.forEach((listener) => listener());
}

export const showLanes = (lane?: string): void => show({ lane });
export const hideLanes = (): void => show(null);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useLanesDialog = (): Request => useSyncExternalStore(subscribe, () => request);
