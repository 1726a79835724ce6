import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { createContext, useContext } from "react";
import type { Settings } from "../api";
import type { NoticeKind } from "../ui/notices";

export interface Board {
  /** The canvas, once its scene has loaded. Each opened board gets a new one. */
  api: ExcalidrawImperativeAPI | null;
  /** Null on a first visit, until something is drawn or imported. */
  name: string | null;
  /** Null until the proxy has answered. */
  settings: Settings | null;
  /** Makes and opens an empty board under a free name, and resolves once its canvas is ready. */
  createBoard(suggestedName: string): Promise<ExcalidrawImperativeAPI | null>;
  /** Opens the scene in a file as a new board, or says why it cannot. */
  openFile(file: File): Promise<void>;
  notify(message: string, kind?: NoticeKind): void;
  /** The elements as they would be saved: none deleted, and with those that Excalidraw cannot show. */
  sceneElements(): readonly ExcalidrawElement[];
  /** The whole file as it would be saved. */
  content(): string;
}

export const BoardContext = createContext<Board | null>(null);

export function useBoard(): Board {
  const board = useContext(BoardContext);
  if (!board) throw new Error("useBoard needs a BoardContext above it");
  return board;
}
