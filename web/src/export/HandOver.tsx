import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useState, type ComponentType } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { hideHandOver, useHandOver } from "./useHandOver";

/** The "Hand over" dialog, whose content is fetched when it is first opened. */
export function HandOver() {
  const { t } = useMessages();
  const { api } = useBoard();
  const shown = useHandOver();
  const [{ Formats, failed }, setLoaded] = useState<{ Formats?: ComponentType<{ editor: ExcalidrawImperativeAPI }>; failed?: boolean }>({});
  useEffect(() => hideHandOver, [api]);
  useEffect(() => {
    if (shown) import("./Formats").then(({ Formats }) => setLoaded({ Formats }), () => setLoaded({ failed: true }));
  }, [shown]);
  if (!shown || !api || !(Formats || failed)) return null;

  return (
    <Dialog title={t("page-export.title")} onClose={hideHandOver}>
      {Formats ? (
        <Formats editor={api} />
      ) : (
        <>
          <p role="alert">{t("page-export.not-loaded")}</p>
          <div className="bw-dialog__actions">
            {/* A browser never asks again for a module that failed to load. */}
            <Button onClick={() => location.reload()}>{t("workbench.reload")}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
