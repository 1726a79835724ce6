import { getCommonBounds } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { AppState, NormalizedZoomValue } from "@excalidraw/excalidraw/types";

// Room for the toolbar above and the footer below.
const margin = { x: 48, y: 96 };
// Drawing thousands of elements at once takes seconds, so a large board opens on its beginning instead.
const mostElementsToFit = 2000;
const smallestZoom = 0.1;

/** The scroll and zoom that put a board's content in view. */
export function initialView(elements: readonly ExcalidrawElement[], width: number, height: number): Partial<Pick<AppState, "scrollX" | "scrollY" | "zoom">> {
  const visible = elements.filter((element) => !element.isDeleted);
  if (visible.length === 0) return {};
  const [left, top, right, bottom] = getCommonBounds(visible);
  const zoom = Math.min(1, (width - 2 * margin.x) / (right - left), (height - 2 * margin.y) / (bottom - top));
  if (visible.length <= mostElementsToFit && zoom >= smallestZoom) {
    return {
      zoom: { value: zoom as NormalizedZoomValue },
      scrollX: width / 2 / zoom - (left + right) / 2,
      scrollY: height / 2 / zoom - (top + bottom) / 2,
    };
  }
  const first = visible.reduce((best, element) => (element.x + element.y < best.x + best.y ? element : best));
  return { scrollX: margin.x - first.x, scrollY: margin.y - first.y };
}
