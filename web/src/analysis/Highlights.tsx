import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { AppState, ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { memo, useLayoutEffect, useMemo, useRef, useState } from "react";
import { FlowPath } from "./FlowPath";
import "./highlights.css";
import { outlineOf, type Outline } from "./outline";
import { SEVERITIES, SeverityGlyph, severityOf, type Severity } from "./severity";

interface Props {
  editor: ExcalidrawImperativeAPI;
  findings: readonly { severity: string; elements: string[] | null; path?: string[] }[];
  /** The chosen finding's own `elements`. */
  chosen: readonly string[];
}

/** Outlines problem elements in a layer of its own: the scene, its history and its exports never see it. */
export function Highlights({ editor, findings, chosen }: Props) {
  const layer = useRef<SVGGElement>(null);
  // Shapes that are being dragged keep their outlines in a layer that is moved whole, so nothing is painted again.
  const carrier = useRef<SVGSVGElement>(null);
  const carriedLayer = useRef<SVGGElement>(null);
  const [outlines, setOutlines] = useState<(Outline & { id: string; severity: Severity; carried: boolean })[]>([]);

  const worst = useMemo(() => {
    const severities = new Map<string, Severity>();
    for (const severity of SEVERITIES) {
      const ids = findings.filter((finding) => severityOf(finding) === severity).flatMap((f) => f.elements ?? []);
      for (const id of ids) if (!severities.has(id)) severities.set(id, severity);
    }
    return severities;
  }, [findings]);

  useLayoutEffect(() => {
    let drawn: number | undefined;
    let placed: string | undefined;
    let pickedUp: { x: number; y: number } | undefined;
    const follow = () => {
      // A pan or a zoom changes one transform; outlines are redrawn only when a marked element changes.
      const state = editor.getAppState();
      const transform = `scale(${String(state.zoom.value)}) translate(${[state.scrollX, state.scrollY].join(" ")})`;
      if (transform !== placed) {
        placed = transform;
        for (const { current } of [layer, carriedLayer]) {
          current?.setAttribute("transform", transform);
          current?.style.setProperty("--zoom", String(state.zoom.value));
        }
      }
      // In a drag the browser goes over every outline for each frame, even those out of sight.
      const marked = editor.getSceneElements().filter((element) => worst.has(element.id) && (!state.selectedElementsAreBeingDragged || nearView(element, state)));
      const isCarried = (element: ExcalidrawElement) => state.selectedElementsAreBeingDragged && element.id in state.selectedElementIds && !("points" in element);
      const stamp = marked.reduce((sum, element) => sum + (isCarried(element) ? element.seed + 1 : element.versionNonce + element.version), 0);
      const leader = marked.find(isCarried);
      if (stamp !== drawn) {
        drawn = stamp;
        pickedUp = leader && { x: leader.x, y: leader.y };
        const mark = (element: ExcalidrawElement) => ({ id: element.id, severity: worst.get(element.id) ?? "info", carried: isCarried(element) });
        setOutlines(marked.map((element) => ({ ...mark(element), ...outlineOf(element) })));
      }
      const [dx, dy] = leader && pickedUp ? [leader.x - pickedUp.x, leader.y - pickedUp.y] : [0, 0];
      carrier.current?.style.setProperty("transform", `translate(${String(dx * state.zoom.value)}px, ${String(dy * state.zoom.value)}px)`);
    };
    follow();
    return editor.onChange(follow);
  }, [editor, worst]);

  const chosenIds = new Set(chosen);
  const path = findings.find(({ elements }) => elements === chosen)?.path;
  const marks = (carried: boolean) =>
    outlines.filter((outline) => outline.carried === carried).map((outline) => <Mark key={outline.id} {...outline} chosen={chosenIds.has(outline.id)} />);
  return (
    <>
      <svg className="highlights" aria-hidden="true">
        <g ref={layer}>
          {marks(false)}
          {path && <FlowPath editor={editor} path={path} />}
        </g>
      </svg>
      <svg ref={carrier} className="highlights highlights-carried" aria-hidden="true">
        <g ref={carriedLayer}>{marks(true)}</g>
      </svg>
    </>
  );
}

/** Errs on the near side, so that it holds for a turned shape, a line in any direction, and the badge. */
function nearView({ x, y, width, height }: ExcalidrawElement, view: AppState): boolean {
  const reach = width + height + 50;
  const within = (at: number, size: number) => at > -reach && at < size / view.zoom.value + reach;
  return within(x + view.scrollX, view.width) && within(y + view.scrollY, view.height);
}

const Mark = memo(function Mark(props: Outline & { id: string; severity: Severity; chosen: boolean }) {
  return (
    <g className="highlight" data-element={props.id} data-severity={props.severity} data-chosen={props.chosen}>
      <path className={props.open ? "highlight-trace" : "highlight-outline"} d={props.path} transform={props.transform} />
      <g transform={props.badge}>
        <g className="highlight-badge">
          <SeverityGlyph severity={props.severity} />
        </g>
      </g>
    </g>
  );
});
