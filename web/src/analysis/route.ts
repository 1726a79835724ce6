import type { ExcalidrawElement, ExcalidrawLinearElement } from "@excalidraw/excalidraw/element/types";

type Point = readonly [number, number];

/** An arrow as it is travelled, in scene coordinates. */
interface Leg {
  path: string;
  /** Places the chevrons, each turned the way of travel. */
  chevrons: string[];
}

const CHEVRON_SPACING = 90;
const CURVE_STEPS = 12;

export const isLine = (element: ExcalidrawElement): element is ExcalidrawLinearElement => element.type === "arrow" || element.type === "line";

/** Follows an arrow towards its head or, where its heads do not tell, away from the node `from`. */
export function legOf(arrow: ExcalidrawLinearElement, from?: ExcalidrawElement): Leg {
  const curved = arrow.roundness && !("elbowed" in arrow && arrow.elbowed);
  const points = placed(arrow, curved ? smooth(arrow.points) : arrow.points);
  const away = (point?: Point) => (from && point ? distance(point, [from.x + from.width / 2, from.y + from.height / 2]) : 0);
  const oneHead = !arrow.startArrowhead !== !arrow.endArrowhead;
  if (oneHead ? arrow.startArrowhead : away(points[0]) > away(points.at(-1))) points.reverse();
  return { path: `M${points.map((point) => point.join(" ")).join("L")}`, chevrons: chevronsAlong(points) };
}

const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** The Catmull-Rom curve that Excalidraw draws through a rounded arrow's points. */
function smooth(points: readonly Point[]): Point[] {
  const curve = points.slice(1).flatMap((c, i) => {
    const b = points[i] ?? c;
    const [a, d] = [points[i - 1] ?? b, points[i + 2] ?? c];
    return Array.from({ length: CURVE_STEPS }, (_, step): Point => {
      const t = (step + 1) / CURVE_STEPS;
      const at = (k: 0 | 1) => b[k] + (t / 2) * (c[k] - a[k] + t * (2 * a[k] - 5 * b[k] + 4 * c[k] - d[k] + t * (3 * (b[k] - c[k]) + d[k] - a[k])));
      return [at(0), at(1)];
    });
  });
  return [...points.slice(0, 1), ...curve];
}

function placed({ x, y, angle }: ExcalidrawElement, points: readonly Point[]): Point[] {
  const middle = (k: 0 | 1) => (Math.min(...points.map((point) => point[k])) + Math.max(...points.map((point) => point[k]))) / 2;
  const [cx, cy, sin, cos] = [middle(0), middle(1), Math.sin(angle), Math.cos(angle)];
  return points.map(([px, py]) => [x + cx + (px - cx) * cos - (py - cy) * sin, y + cy + (px - cx) * sin + (py - cy) * cos]);
}

function chevronsAlong(points: readonly Point[]): string[] {
  const segments = points.slice(1).map((to, i) => ({ from: points[i] ?? to, to, length: distance(points[i] ?? to, to) }));
  const total = segments.reduce((sum, { length }) => sum + length, 0);
  // An even number keeps them off the middle, where the arrow's label sits.
  const spacing = total / Math.max(1, 2 * Math.min(Math.round(total / CHEVRON_SPACING / 2), 50));
  const chevrons: string[] = [];
  let ahead = spacing / 2;
  for (const { from, to, length } of segments) {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    for (; ahead < length; ahead += spacing) {
      const place = [from[0] + (dx * ahead) / length, from[1] + (dy * ahead) / length];
      chevrons.push(`translate(${place.join(" ")}) rotate(${String((Math.atan2(dy, dx) * 180) / Math.PI)})`);
    }
    ahead -= length;
  }
  return chevrons;
}
