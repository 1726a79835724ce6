import { useLayoutEffect, useRef } from "react";

/** The value as of the last render, for work that outlives the render that started it. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
