import { useEffect, useState } from "react";
import { useLatest } from "../panel/useLatest";
import { importWorker } from "../worker/modules";
import { isCanvasType, isDocument } from "./classify";

/** Catches documents dropped anywhere on the page, before Excalidraw sees them. True while one hovers. */
export function useDocumentDrop(onDrop: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useLatest(onDrop);

  useEffect(() => {
    let depth = 0;
    const carriesDocument = ({ dataTransfer }: DragEvent) =>
      [...(dataTransfer?.items ?? [])].some(({ kind, type }) => kind === "file" && !isCanvasType(type));
    const listeners = new AbortController();
    const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) =>
      window.addEventListener(type, listener, { capture: true, signal: listeners.signal });

    on("dragenter", (event) => {
      depth++;
      if (!carriesDocument(event)) return;
      setHovering(true);
      importWorker.start();
    });
    on("dragleave", () => {
      depth = Math.max(0, depth - 1);
      if (depth === 0) setHovering(false);
    });
    // Left to itself, the browser would leave the page to show a file that missed the canvas.
    on("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    on("drop", (event) => {
      depth = 0;
      setHovering(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      const documents = files.filter(isDocument);
      if (documents.length === 0) return;
      event.stopPropagation();
      latest.current(documents);
    });
    return () => listeners.abort();
  }, [latest]);

  return hovering;
}
