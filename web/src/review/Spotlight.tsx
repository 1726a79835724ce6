import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useMemo } from "react";
import { createPortal } from "react-dom";
import { Highlights } from "../analysis/Highlights";
import { reveal } from "../panel/viewport";

/** Outlines what a question is about, in place of Analyze's outlines, and brings it into view. */
export function Spotlight({ editor, elements }: { editor: ExcalidrawImperativeAPI; elements: string[] }) {
  // The same elements after an edit must not pull the view from under somebody who is drawing.
  const key = JSON.stringify(elements);
  const marked = useMemo(() => ({ severity: "info", elements: JSON.parse(key) as string[] }), [key]);
  const findings = useMemo(() => [marked], [marked]);
  useEffect(() => reveal(editor, marked.elements, "keep"), [editor, marked]);

  const canvas = document.querySelector(".excalidraw-container");
  if (!canvas) return null;
  return createPortal(
    <div className="review-spotlight">
      <Highlights editor={editor} findings={findings} chosen={marked.elements} />
    </div>,
    canvas,
  );
}
