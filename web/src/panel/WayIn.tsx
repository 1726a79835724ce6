import { useDevice } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { canvasElement, returnToCanvas } from "../ui/focus";
import { keepKeys } from "./keepKeys";
import { enterPanel } from "./sidebar";

/** The keyboard's ways from the canvas to the panel: F6, and a button that is the first stop for Tab. */
export function WayIn({ editor }: { editor: ExcalidrawImperativeAPI }) {
  const { t } = useMessages();
  const { isMobile } = useDevice().editor;

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "F6" || document.querySelector("dialog[open], .Modal")) return;
      event.preventDefault();
      goToNextPart(editor, event.shiftKey ? -1 : 1);
    };
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, [editor]);

  // Excalidraw names neither its canvas nor its menu's button, which it makes anew for a narrow screen.
  useEffect(() => {
    const canvas = canvasElement();
    canvas?.setAttribute("role", "group");
    canvas?.setAttribute("aria-label", t("access.canvas"));
    const frame = requestAnimationFrame(() => canvas?.querySelector(".main-menu-trigger")?.setAttribute("aria-label", t("access.menu")));
    return () => cancelAnimationFrame(frame);
  }, [t, isMobile]);

  return (
    <Button variant="primary" className="panel-way-in" aria-keyshortcuts="F6" onKeyDown={keepKeys} onClick={() => void enterPanel(editor)}>
      {t("access.to-panel")}
      <kbd aria-hidden="true">F6</kbd>
    </Button>
  );
}

/** Goes round the canvas, the panel and, while a shape is selected, the inspector. */
function goToNextPart(editor: ExcalidrawImperativeAPI, step: 1 | -1): void {
  const inspector = document.querySelector<HTMLElement>(".inspector");
  const parts = [
    { element: null, enter: returnToCanvas },
    { element: document.querySelector(".workbench"), enter: () => void enterPanel(editor) },
    ...(inspector ? [{ element: inspector, enter: () => inspector.querySelector<HTMLElement>("select, button")?.focus() }] : []),
  ];
  const here = parts.findIndex(({ element }) => element?.contains(document.activeElement));
  parts.at((Math.max(here, 0) + step) % parts.length)?.enter();
}
