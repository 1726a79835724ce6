import { useSyncExternalStore } from "react";

export type NoticeKind = "info" | "success" | "error";

export interface Notice {
  message: string;
  kind: NoticeKind;
  action?: { label: string; run(): unknown };
}

const shownMs = 6000;
const mostShown = 3;
const listeners = new Set<() => void>();
let notices: Notice[] = [];

function show(next: Notice[]) {
  notices = next;
  listeners.forEach((listener) => listener());
}

export const dismiss = (notice: Notice): void => show(notices.filter((other) => other !== notice));

/** Shows a message at the foot of the canvas. An error stays until it is dismissed. */
export function notify(message: string, kind: NoticeKind = "info", action?: Notice["action"]): void {
  const notice = { message, kind, action };
  show([...notices.filter((other) => other.message !== message), notice].slice(-mostShown));
  if (kind !== "error") setTimeout(() => dismiss(notice), shownMs);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useNotices = (): Notice[] => useSyncExternalStore(subscribe, () => notices);
