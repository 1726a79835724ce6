import type { ExcalidrawElement, ExcalidrawTextElement } from "@excalidraw/excalidraw/element/types";

export interface Lane {
  id: string;
  name: string;
  element: ExcalidrawElement;
  /** The text that shows its name. A frame has none. */
  label?: ExcalidrawTextElement;
}

/** Lanes that lie side by side, in order. */
export interface Diagram {
  lanes: Lane[];
  /** The lanes run down the page, so their order is from left to right. */
  columns: boolean;
}

/** Lanes this close are of one diagram. The core, which moves them, goes by the same gap. */
const WIDEST_GAP = 45;

type Box = Pick<ExcalidrawElement, "x" | "y" | "width" | "height">;

const holds = (outer: Box, { x, y, width, height }: Box) =>
  Math.abs(x + width / 2 - outer.x - outer.width / 2) <= outer.width / 2 && Math.abs(y + height / 2 - outer.y - outer.height / 2) <= outer.height / 2;

/** How far two boxes are apart on each axis; negative where they share a stretch of it. */
const gaps = (a: Box, b: Box) => ({
  x: Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width),
  y: Math.max(a.y, b.y) - Math.min(a.y + a.height, b.y + b.height),
});

/** The shapes typed as roles, and the frames. */
export function lanesOf(elements: readonly ExcalidrawElement[]): Lane[] {
  const texts = elements.filter((element) => element.type === "text");
  return elements.flatMap((element): Lane[] => {
    const { id } = element;
    if (element.type === "frame") return [{ id, element, name: element.name ?? "" }];
    if (element.type === "text" || element.customData?.nodeType !== "BusinessRole") return [];
    const label =
      texts.find(({ containerId }) => containerId === id) ?? texts.find((text) => !text.containerId && !text.customData?.nodeType && holds(element, text));
    return [{ id, element, label, name: (label?.originalText ?? "").replace(/\s+/g, " ").trim() }];
  });
}

/** Groups lanes into diagrams, in reading order. */
export function diagramsOf(lanes: readonly Lane[]): Diagram[] {
  const left = new Set([...lanes].sort((a, b) => a.element.y - b.element.y || a.element.x - b.element.x));
  const diagrams: Diagram[] = [];
  for (const first of left) {
    const members = [first];
    left.delete(first);
    for (const member of members) {
      for (const other of left) if (adjoin(member.element, other.element) && left.delete(other)) members.push(other);
    }
    const apart = members[1] && gaps(first.element, members[1].element);
    const columns = apart !== undefined && apart.x > apart.y;
    diagrams.push({ columns, lanes: members.sort((a, b) => (columns ? a.element.x - b.element.x : a.element.y - b.element.y)) });
  }
  return diagrams;
}

function adjoin(a: ExcalidrawElement, b: ExcalidrawElement): boolean {
  const { x, y } = gaps(a, b);
  return Math.min(x, y) < 0 && Math.max(x, y) <= WIDEST_GAP;
}

/** Whether anything but its name is drawn in a lane. A lane's header speaks for all that is grouped with it. */
export function isOccupied({ element, label }: Lane, elements: readonly ExcalidrawElement[]): boolean {
  const parts = elements.filter((other) => other === element || other.groupIds.some((group) => element.groupIds.includes(group)));
  return elements.some(
    (other) => other !== element && other !== label && other.type !== "arrow" && (other.customData?.nodeType || !parts.includes(other)) && parts.some((part) => holds(part, other)),
  );
}
