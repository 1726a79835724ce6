export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface View {
  scrollX: number;
  scrollY: number;
  zoom: number;
}

/** Below this, labels cannot be read; what does not fit is shown from its top left corner instead. */
export const READABLE_ZOOM = 0.6;

/** The view that shows `target` (on the scene) inside `area` (on screen), staying with `current` if it can. */
export function frame(target: Rect, area: Rect, current?: View): View {
  if (current && current.zoom >= READABLE_ZOOM && shows(current, target, area)) return current;
  const fit = Math.min(
    (area.right - area.left) / (target.right - target.left),
    (area.bottom - area.top) / (target.bottom - target.top),
  );
  const zoom = Math.max(READABLE_ZOOM, Math.min(Math.floor(fit * 100) / 100, current?.zoom ?? 1));
  const scroll = (from: number, to: number, areaFrom: number, areaTo: number) =>
    (areaFrom + Math.max(0, areaTo - areaFrom - (to - from) * zoom) / 2) / zoom - from;
  return {
    zoom,
    scrollX: scroll(target.left, target.right, area.left, area.right),
    scrollY: scroll(target.top, target.bottom, area.top, area.bottom),
  };
}

export function shows({ scrollX, scrollY, zoom }: View, target: Rect, area: Rect): boolean {
  return (
    (target.left + scrollX) * zoom >= area.left &&
    (target.right + scrollX) * zoom <= area.right &&
    (target.top + scrollY) * zoom >= area.top &&
    (target.bottom + scrollY) * zoom <= area.bottom
  );
}
