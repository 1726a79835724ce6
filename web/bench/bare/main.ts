import { Excalidraw } from "@excalidraw/excalidraw";
import "@excalidraw/excalidraw/index.css";
import type { ExcalidrawInitialDataState } from "@excalidraw/excalidraw/types";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

declare global {
  interface Window {
    /** Starts Excalidraw, with nothing of ours round it. */
    show(scene: string): void;
  }
}

window.show = (scene) => {
  const initialData = JSON.parse(scene) as ExcalidrawInitialDataState;
  createRoot(document.getElementById("root")!).render(createElement(Excalidraw, { initialData }));
};
