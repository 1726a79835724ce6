import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { outlineOf, type Outline } from "../analysis/outline";
import type { DiffChanges } from "../worker/protocol";
import type { Earlier } from "./earlier";
import { KINDS, MarkGlyph, type Mark } from "./marks";

interface Props {
  editor: ExcalidrawImperativeAPI;
  earlier: Earlier;
  changes: DiffChanges;
}

type Marked = Outline & { id: string; mark: Mark; trail?: string };

/** Draws changes in a layer of its own over the canvas: the scene, its history and its exports never see it. */
export function ChangeOverlay({ editor, earlier, changes }: Props) {
  const layer = useRef<SVGGElement>(null);
  const [marked, setMarked] = useState<Marked[]>([]);
  const before = useMemo(() => new Map(earlier.elements.map((element) => [element.id, element])), [earlier]);

  useLayoutEffect(() => {
    const marks = new Map<string, Mark>();
    for (const [kind, , mark] of KINDS) {
      for (const { id } of changes[kind] ?? []) if (mark !== "removed" && !marks.has(id)) marks.set(id, mark);
    }
    const moved = new Set(changes.moved?.map(({ id }) => id));
    let drawn: number | undefined;
    const follow = () => {
      const { scrollX, scrollY, zoom } = editor.getAppState();
      layer.current?.setAttribute("transform", `scale(${zoom.value}) translate(${scrollX} ${scrollY})`);
      layer.current?.style.setProperty("--zoom", String(zoom.value));
      const elements = editor.getSceneElements().filter(({ id }) => marks.has(id));
      const stamp = elements.reduce((sum, { version, versionNonce }) => sum + version + versionNonce, 0);
      if (stamp === drawn) return;
      drawn = stamp;
      setMarked(
        elements.map((element) => {
          const { id, x, y } = element;
          const from = moved.has(id) ? before.get(id) : undefined;
          return { id, mark: marks.get(id) ?? "changed", trail: from && `M${from.x} ${from.y}L${x} ${y}`, ...outlineOf(element) };
        }),
      );
    };
    follow();
    return editor.onChange(follow);
  }, [editor, changes, before]);

  const canvas = document.querySelector(".excalidraw-container");
  if (!canvas) return null;
  return createPortal(
    <svg className="changes" aria-hidden="true">
      <g ref={layer}>
        {changes.removed?.map(({ id, label }) => {
          const element = before.get(id);
          return element && <Ghost key={id} element={element} label={label} />;
        })}
        {marked.map((outline) => (
          <g key={outline.id} className="change" data-element={outline.id} data-mark={outline.mark}>
            {outline.trail && <path className="change-trail" d={outline.trail} />}
            <path className={outline.open ? "change-trace" : "change-outline"} d={outline.path} transform={outline.transform} />
            <Badge mark={outline.mark} place={outline.badge} />
          </g>
        ))}
      </g>
    </svg>,
    canvas,
  );
}

function Ghost({ element, label }: { element: ExcalidrawElement; label: string }) {
  const { path, transform, badge, open } = outlineOf(element);
  const points = "points" in element ? element.points : [];
  const [from = [0, 0], to = from] = points.slice(Math.max(0, (points.length >> 1) - 1));
  const box = open
    ? { x: (from[0] + to[0]) / 2 - 80, y: (from[1] + to[1]) / 2 - 40, width: 160, height: 40 }
    : { width: Math.abs(element.width), height: Math.abs(element.height) };
  return (
    <g className="change change-ghost" data-element={element.id} data-mark="removed" data-open={open}>
      <path className="change-outline" d={path} transform={transform} />
      {label && (
        <foreignObject {...box} transform={transform}>
          <div>
            <s>{label}</s>
          </div>
        </foreignObject>
      )}
      <Badge mark="removed" place={badge} />
    </g>
  );
}

function Badge({ mark, place }: { mark: Mark; place: string }) {
  return (
    <g transform={place}>
      <g className="change-badge">
        <MarkGlyph mark={mark} />
      </g>
    </g>
  );
}
