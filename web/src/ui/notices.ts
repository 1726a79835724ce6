import { sharedState } from "./sharedState";

export type NoticeKind = "info" | "success" | "error";

interface Notice {
  message: string;
  kind: NoticeKind;
  action?: { label: string; run(): unknown };
  about?: object;
}

const shownMs = 6000;
const mostShown = 3;
const notices = sharedState<Notice[]>([]);

export const dismiss = (notice: Notice): void => notices.set(notices.get().filter((other) => other !== notice));

/** Takes back the notices about something that has been put right. */
export function withdraw(about: object): void {
  for (const notice of notices.get()) if (notice.about === about) dismiss(notice);
}

/** Shows a message at the foot of the canvas. An error stays until it is dismissed. */
export function notify(message: string, kind: NoticeKind = "info", action?: Notice["action"], about?: object): void {
  const notice = { message, kind, action, about };
  notices.set([...notices.get().filter((other) => other.message !== message), notice].slice(-mostShown));
  if (kind !== "error") setTimeout(() => dismiss(notice), shownMs);
}

export const useNotices = notices.useValue;
