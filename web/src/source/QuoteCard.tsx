import { getCommonBounds } from "@excalidraw/excalidraw";
import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { useMessages } from "../i18n";
import { keepKeys } from "../panel/keepKeys";
import { freeArea } from "../panel/viewport";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { freeCorner } from "./corner";
import { originOf, placeOf, type Origin } from "./origin";
import "./quote.css";

/** The gap that Excalidraw leaves round its own islands. */
const EDGE = 16;
/** Room for the selection's handles. */
const HANDLES = 32;

interface Props {
  editor: ExcalidrawImperativeAPI;
  onShow: (origin: Origin) => void;
}

/** The one selected element, unless the analyst is in the middle of something. */
function subjectOf(editor: ExcalidrawImperativeAPI): ExcalidrawElement | undefined {
  const state = editor.getAppState();
  const busy = state.selectedElementsAreBeingDragged || state.isResizing || state.isRotating || state.selectionElement || state.editingTextElement;
  const [id, another] = Object.keys(state.selectedElementIds);
  if (!id || another || busy || state.openMenu || state.openPopup || state.zenModeEnabled) return undefined;
  return editor.getSceneElements().find((element) => element.id === id);
}

/** Where the selected element came from, in a corner of the canvas. It needs nothing but the element. */
export function QuoteCard({ editor, onShow }: Props) {
  const { t } = useMessages();
  const subscribe = useCallback((notify: () => void) => editor.onChange(notify), [editor]);
  const origin = originOf(useSyncExternalStore(subscribe, () => subjectOf(editor)?.customData));
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return;
    place(editor, element);
    return editor.onChange(() => place(editor, element));
  });

  if (!origin) return null;
  const { quote, document, confidence, reason, gone } = origin;
  const where = placeOf(origin, t);
  return (
    <section ref={card} className="quote-card" aria-label={t("source.card")} onKeyDown={keepKeys}>
      {gone && (
        <p className="quote-gone">
          <Icon name="alert" />
          {t("source.gone")}
        </p>
      )}
      {quote && <blockquote title={quote}>{quote}</blockquote>}
      {where && (
        <p className="quote-line bw-muted" title={where}>
          {where}
        </p>
      )}
      {confidence && (
        <p className="quote-confidence" data-level={confidence}>
          <strong>{t(`source.confidence-${confidence}`)}</strong> {reason}
        </p>
      )}
      <footer>
        <Icon name="document" />
        <span className="quote-line bw-muted" title={document}>
          {document}
        </span>
        {quote && !gone && (
          <Button variant="quiet" onClick={() => onShow(origin)}>
            {t("source.show")}
          </Button>
        )}
      </footer>
    </section>
  );
}

function place(editor: ExcalidrawImperativeAPI, card: HTMLElement) {
  const subject = subjectOf(editor);
  if (!subject) return;
  const { scrollX, scrollY, zoom } = editor.getAppState();
  const [left, top, right, bottom] = getCommonBounds([subject]);
  const corner = freeCorner(freeArea(editor, EDGE), card.offsetWidth, card.offsetHeight, {
    left: (left + scrollX) * zoom.value - HANDLES,
    top: (top + scrollY) * zoom.value - HANDLES,
    right: (right + scrollX) * zoom.value + HANDLES,
    bottom: (bottom + scrollY) * zoom.value + HANDLES,
  });
  card.style.translate = `${corner.left}px ${corner.top}px`;
}
