import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";

/** How to draw round an element, as SVG attributes in scene coordinates. */
export interface Outline {
  path: string;
  transform: string;
  /** Places the badge, which stays upright. */
  badge: string;
  /** The path runs along a line, not round a shape. */
  open: boolean;
}

type Point = readonly [number, number];

const GAP = 7;
const CORNER = 10;

export function outlineOf(element: ExcalidrawElement): Outline {
  const open = "points" in element && element.points.length > 1;
  const { path, center, anchor } = open ? along(element.points) : around(element);
  const [sin, cos] = [Math.sin(element.angle), Math.cos(element.angle)];
  const [dx, dy] = [anchor[0] - center[0], anchor[1] - center[1]];
  const degrees = (element.angle * 180) / Math.PI;
  return {
    open,
    path,
    transform: `translate(${list(element.x, element.y)}) rotate(${list(degrees, ...center)})`,
    badge: `translate(${list(element.x + center[0] + dx * cos - dy * sin, element.y + center[1] + dx * sin + dy * cos)})`,
  };
}

function along(points: readonly Point[]) {
  const middle = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]);
    return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  };
  const center: Point = [middle(0), middle(1)];
  // Off the middle, where the arrow's own label sits.
  const [from = center, to = center] = points;
  const anchor: Point = [from[0] + (to[0] - from[0]) / 4, from[1] + (to[1] - from[1]) / 4];
  return { path: `M${points.map((point) => list(...point)).join("L")}`, center, anchor };
}

function around({ type, width, height }: ExcalidrawElement) {
  const center: Point = [width / 2, height / 2];
  const [cx, cy] = center;
  if (type === "diamond") {
    const side = Math.hypot(cx, cy);
    const [rx, ry] = [cx + (GAP * side) / Math.max(cy, GAP), cy + (GAP * side) / Math.max(cx, GAP)];
    const path = list("M", cx, cy - ry, "l", rx, ry, -rx, ry, -rx, -ry, "z");
    return { path, center, anchor: [cx + rx / 2 + GAP, cy - ry / 2 - GAP] as Point };
  }
  if (type === "ellipse") {
    const [rx, ry] = [cx + GAP, cy + GAP];
    const path = list("M", -GAP, cy, "a", rx, ry, "0 1 0", 2 * rx, 0, "a", rx, ry, "0 1 0", -2 * rx, 0, "z");
    return { path, center, anchor: [cx + rx * Math.SQRT1_2, cy - ry * Math.SQRT1_2] as Point };
  }
  const r = Math.min(CORNER, cx + GAP, cy + GAP);
  const [w, h] = [width + 2 * (GAP - r), height + 2 * (GAP - r)];
  const top = list("M", r - GAP, -GAP, "h", w, "q", r, 0, r, r, "v", h, "q", 0, r, -r, r);
  const path = list(top, "h", -w, "q", -r, 0, -r, -r, "v", -h, "q", 0, -r, r, -r, "z");
  return { path, center, anchor: [width + GAP, -GAP] as Point };
}

function list(...parts: (number | string)[]): string {
  return parts.join(" ");
}
