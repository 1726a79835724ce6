import { getCommonBounds } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useLayoutEffect, useRef } from "react";
import type { Nodes } from "../analysis/AnalysisChannel";
import { useMessages } from "../i18n";
import { ownKeys } from "../panel/keepKeys";
import { freeArea } from "../panel/viewport";
import { originOf, type Origin } from "../source/origin";
import { Quote } from "../source/Quote";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { setPreferences, usePreferences } from "../ui/preferences";
import { freeCorner } from "./corner";
import "./editing.css";
import { Properties } from "./Properties";
import { useInspected } from "./selection";

/** The gap that Excalidraw leaves round its own islands. */
const EDGE = 16;
/** Room for the selection's handles. */
const HANDLES = 32;

interface Props {
  editor: ExcalidrawImperativeAPI;
  model?: Nodes;
  onShow: (origin: Origin) => void;
}

/** What the selected shapes mean and where they came from, in a corner of the canvas that they leave free. */
export function Inspector({ editor, model, onShow }: Props) {
  const { t } = useMessages();
  const { inspectorCollapsed: collapsed } = usePreferences();
  const shapes = useInspected(editor);
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return;
    place(editor, element, shapes);
    return editor.onChange(() => place(editor, element, shapes));
  });

  if (shapes.length === 0) return null;
  const origin = shapes.length === 1 ? originOf(shapes[0]!.customData) : null;
  const toggle = t(collapsed ? "editing.expand" : "editing.collapse");
  return (
    <section ref={card} className="inspector" data-collapsed={collapsed} aria-label={t("editing.inspector")} tabIndex={-1} {...ownKeys}>
      {!collapsed && <Properties shapes={shapes} model={model} />}
      {!collapsed && origin && <Quote origin={origin} onShow={onShow} />}
      <Button
        variant="quiet"
        className="bw-button--icon inspector-toggle"
        aria-label={toggle}
        title={toggle}
        aria-expanded={!collapsed}
        onClick={() => setPreferences({ inspectorCollapsed: !collapsed })}
      >
        <Icon path={collapsed ? "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zM7 14.5h4v5H7z" : "m6 9 6 6 6-6"} />
      </Button>
    </section>
  );
}

function place(editor: ExcalidrawImperativeAPI, card: HTMLElement, shapes: readonly ExcalidrawElement[]) {
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const [left, top, right, bottom] = getCommonBounds(shapes);
  const corner = freeCorner(freeArea(editor, EDGE), card.offsetWidth, card.offsetHeight, {
    left: (left + scrollX) * zoom.value - HANDLES,
    top: (top + scrollY) * zoom.value - HANDLES,
    right: (right + scrollX) * zoom.value + HANDLES,
    bottom: (bottom + scrollY) * zoom.value + HANDLES,
  });
  card.style.translate = `${corner.left}px ${corner.top}px`;
}
