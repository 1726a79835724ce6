import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { outlineOf } from "../analysis/outline";
import type { Mark } from "./marks";

/** Outlines what an update affects, in a layer that the scene and its history never see. */
export function UpdateOutlines({ editor, marks, chosen }: { editor: ExcalidrawImperativeAPI; marks: Mark[]; chosen?: string }) {
  const layer = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const follow = () => {
      const { scrollX, scrollY, zoom } = editor.getAppState();
      layer.current?.setAttribute("transform", `scale(${zoom.value}) translate(${scrollX} ${scrollY})`);
    };
    follow();
    return editor.onChange(follow);
  }, [editor]);

  const canvas = document.querySelector(".excalidraw-container");
  if (!canvas) return null;
  return createPortal(
    <svg className="update-outlines" aria-hidden="true">
      <g ref={layer}>
        {marks.map(({ kind, element }) => {
          const { path, transform, open } = outlineOf(element);
          const { id } = element;
          return <path key={id} d={path} transform={transform} data-element={id} data-revision={kind} data-open={open} data-chosen={id === chosen} />;
        })}
      </g>
    </svg>,
    canvas,
  );
}
