import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useLatest } from "../panel/useLatest";
import { isDocument, looksLikeProse } from "./classify";

interface Paste {
  editor: ExcalidrawImperativeAPI;
  text: string;
  before: ReadonlySet<string>;
}

/** The text elements that Excalidraw made of the paste, unless they have been reworded since. */
function pastedIds({ editor, text, before }: Paste): Set<string> {
  const squeeze = (words: string) => words.replace(/\s+/g, "");
  const whole = squeeze(text);
  const pasted = editor
    .getSceneElements()
    .filter((e) => e.type === "text" && !e.containerId && !before.has(e.id) && whole.includes(squeeze(e.originalText)));
  return new Set(pasted.map(({ id }) => id));
}

/** Lets Excalidraw paste as usual, and offers to import what reads like prose. Pasted files go to `onFiles`. */
export function usePasteOffer(onFiles: (files: File[]) => void) {
  const { api: editor } = useBoard();
  const latest = useLatest(onFiles);
  const [paste, setPaste] = useState<Paste | null>(null);

  useEffect(() => {
    if (!editor) return;
    const onPaste = (event: ClipboardEvent) => {
      if (event.target instanceof Element && event.target.closest("input, textarea, dialog, [contenteditable]")) return;
      const documents = [...(event.clipboardData?.files ?? [])].filter(isDocument);
      if (documents.length > 0) {
        event.preventDefault();
        event.stopPropagation();
        latest.current(documents);
        return;
      }
      const text = event.clipboardData?.getData("text/plain") ?? "";
      setPaste(looksLikeProse(text) ? { editor, text, before: new Set(editor.getSceneElements().map(({ id }) => id)) } : null);
    };
    window.addEventListener("paste", onPaste, true);
    // Going back to the drawing is an answer too.
    const unsubscribe = editor.onPointerDown(() => setPaste(null));
    return () => {
      window.removeEventListener("paste", onPaste, true);
      unsubscribe();
    };
  }, [editor, latest]);

  if (paste?.editor !== editor) return null;
  return { text: paste.text, pastedIds: () => pastedIds(paste), dismiss: () => setPaste(null) };
}
