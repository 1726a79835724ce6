import { getCommonBounds, hashElementsVersion, viewportCoordsToSceneCoords } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useEffect, useRef, useSyncExternalStore } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LaneRow } from "./LaneRow";
import { diagramsOf, isOccupied, lanesOf } from "./diagrams";
import { useAdd } from "./useAdd";
import { hideLanes, showLanes, useLanesDialog } from "./useLanesDialog";

/** How near to a lane's name a double click must be, in screen pixels. */
const REACH = 10;

/** The way to change lanes, which are locked on the canvas. */
export function Lanes({ editor }: { editor: ExcalidrawImperativeAPI }) {
  const request = useLanesDialog();
  useEffect(() => {
    const onDoubleClick = (event: MouseEvent) => {
      const lane = lockedLaneAt(editor, event);
      if (!lane) return;
      // Excalidraw would start a new text over the name.
      event.stopPropagation();
      showLanes(lane);
    };
    window.addEventListener("dblclick", onDoubleClick, true);
    return () => {
      window.removeEventListener("dblclick", onDoubleClick, true);
      hideLanes();
    };
  }, [editor]);
  return request && <LanesDialog editor={editor} wanted={request.lane} />;
}

function lockedLaneAt(editor: ExcalidrawImperativeAPI, event: MouseEvent): string | undefined {
  const state = editor.getAppState();
  const onEmptyCanvas = event.target instanceof HTMLCanvasElement && Object.keys(state.selectedElementIds).length === 0;
  if (!onEmptyCanvas || state.activeTool.type !== "selection" || state.viewModeEnabled) return undefined;
  const { x, y } = viewportCoordsToSceneCoords(event, state);
  const reach = REACH / state.zoom.value;
  return lanesOf(editor.getSceneElements()).find(({ element, label }) => {
    if (!element.locked || !label) return false;
    const [left, top, right, bottom] = getCommonBounds([label]);
    return x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;
  })?.id;
}

function LanesDialog({ editor, wanted }: { editor: ExcalidrawImperativeAPI; wanted?: string }) {
  const { t } = useMessages();
  const add = useAdd();
  const done = useRef<HTMLDivElement>(null);
  const subscribe = useCallback((notify: () => void) => editor.onChange(notify), [editor]);
  useSyncExternalStore(subscribe, () => hashElementsVersion(editor.getSceneElements()));
  const elements = editor.getSceneElements();
  const diagrams = diagramsOf(lanesOf(elements));

  const close = () => {
    // A name is kept when its field loses the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    hideLanes();
  };

  return (
    <Dialog title={t("editing.lanes")} onClose={close}>
      {diagrams.length === 0 && <p className="bw-muted">{t("editing.no-lanes")}</p>}
      {diagrams.map((diagram, index) => (
        <section key={index} className="lanes">
          {diagrams.length > 1 && <h3>{t("editing.diagram", { number: index + 1 })}</h3>}
          <ol>
            {diagram.lanes.map((lane) => (
              <LaneRow
                key={lane.id}
                lane={lane}
                diagram={diagram}
                wanted={lane.id === wanted}
                isOccupied={() => isOccupied(lane, elements)}
                onRemoved={() => done.current?.querySelector("button")?.focus()}
              />
            ))}
          </ol>
        </section>
      ))}
      <div ref={done} className="bw-dialog__actions lanes-actions">
        <Button icon="plus" onClick={() => void add("lane", diagrams.at(-1)?.lanes.at(-1)?.id)}>
          {t("editing.new-lane-button")}
        </Button>
        <Button variant="primary" onClick={close}>
          {t("editing.done")}
        </Button>
      </div>
    </Dialog>
  );
}
