import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useBoard } from "../boards/BoardContext";
import { useActions } from "../fixes/useActions";
import { useMessages } from "../i18n";
import { freeArea, reveal, select } from "../panel/viewport";
import { canvasElement } from "../ui/focus";
import { selectedShapes } from "./selection";
import { showLanes } from "./useLanesDialog";

/** What the palette offers, and the kind of node that each is. */
const KINDS = { step: "step", automated: "automated", decision: "decision", document: "document", rule: "rule", lane: "role" };

export type Addition = keyof typeof KINDS;

/** Draws a node by the element `beside`, else by the selected one, else in the middle of the view, ready to be named. */
export function useAdd(): (what: Addition, beside?: string) => Promise<void> {
  const { api: editor } = useBoard();
  const { t } = useMessages();
  const { act } = useActions();

  return async (what, beside) => {
    if (!editor) return;
    const selected = selectedShapes(editor).map(({ id }) => id);
    const elements = beside ? [beside] : selected.length === 1 ? selected : [];
    const text = t(`editing.new-${what}`);
    // The typed label ends the undo step, as it does for a new text in Excalidraw.
    const unfinished = what !== "lane";
    const id = (await act([{ kind: "add", target: KINDS[what], text, elements, at: middleOfView(editor) }], { unfinished }))?.[0];
    if (!id) return;
    if (what === "lane") {
      reveal(editor, [id], "keep");
      showLanes(id);
      return;
    }
    editor.setActiveTool({ type: "selection" });
    await select(editor, id);
    await typeLabel(text);
  };
}

function middleOfView(editor: ExcalidrawImperativeAPI) {
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const { left, top, right, bottom } = freeArea(editor);
  return { x: Math.round((left + right) / 2 / zoom.value - scrollX), y: Math.round((top + bottom) / 2 / zoom.value - scrollY) };
}

/** Excalidraw has no call that edits the selection's label, only a key. */
async function typeLabel(placeholder: string): Promise<void> {
  await new Promise(requestAnimationFrame);
  const canvas = canvasElement();
  canvas?.focus();
  canvas?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  // Typing must not replace the prefix that makes a text a rule.
  const field = canvas?.querySelector<HTMLTextAreaElement>("textarea.excalidraw-wysiwyg");
  field?.setSelectionRange(Math.max(0, field.value.indexOf(placeholder)), field.value.length);
}
