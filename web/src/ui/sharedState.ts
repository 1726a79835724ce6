import { useSyncExternalStore } from "react";

/** A value that any code can set, and that components follow with the hook `useValue`. */
export function sharedState<T>(value: T) {
  const listeners = new Set<() => void>();
  const get = (): T => value;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  const set = (next: T): void => {
    value = next;
    listeners.forEach((listener) => listener());
  };
  const useValue = (): T => useSyncExternalStore(subscribe, get);
  return { get, set, useValue };
}
