import type { Rect } from "../panel/frame";

/** The corner of `area` where a card covers none of `subject`, or else the least. Bottom right is preferred. */
export function freeCorner(area: Rect, width: number, height: number, subject: Rect): { left: number; top: number } {
  const corners = [area.right - width, area.left].flatMap((left) => [area.bottom - height, area.top].map((top) => ({ left, top })));
  const covered = ({ left, top }: { left: number; top: number }) =>
    Math.max(0, Math.min(left + width, subject.right) - Math.max(left, subject.left)) *
    Math.max(0, Math.min(top + height, subject.bottom) - Math.max(top, subject.top));
  return corners.reduce((best, corner) => (covered(corner) < covered(best) ? corner : best));
}
