import type { DragEvent as ReactDragEvent } from "react";
import { addBoardFromFile } from "./boardFromFile";
import type { Workspace } from "./Workspace";

const handedBack = new WeakSet<Event>();

/**
 * Opens a dropped scene as a new board, whatever file holds it. Only reading the file tells, and that
 * outlasts the event, so every file is held back and those with no scene are dropped again.
 */
export function catchDroppedScene(workspace: Workspace, event: ReactDragEvent): void {
  const file = event.dataTransfer.files[0];
  if (!file || handedBack.has(event.nativeEvent)) return;
  event.preventDefault();
  event.stopPropagation();
  void addBoardFromFile(workspace, file, () => dropAgain(file, event));
}

function dropAgain(file: File, { target, clientX, clientY }: ReactDragEvent): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const drop = new DragEvent("drop", { bubbles: true, cancelable: true, clientX, clientY, dataTransfer });
  handedBack.add(drop);
  target.dispatchEvent(drop);
}
