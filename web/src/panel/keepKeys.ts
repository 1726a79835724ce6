import type { KeyboardEvent, SyntheticEvent } from "react";
import { returnToCanvas } from "../ui/focus";

/** Keeps a control's own keys from the canvas, where they would pan, nudge or edit the selection. */
export function keepKeys(event: KeyboardEvent): void {
  if (/^(Arrow.*|Page.*|Home|End|Enter| )$/.test(event.key)) event.stopPropagation();
}

/** With Ctrl or Cmd: undo, redo, find, save and zoom. */
function worksEverywhere({ ctrlKey, metaKey, key, code }: KeyboardEvent): boolean {
  // On a layout without Latin letters, shortcuts go by the key's place.
  const name = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, "");
  return (ctrlKey || metaKey) && /^[zyfs=+\-0]$/i.test(name);
}

const keep = (event: SyntheticEvent) => event.stopPropagation();

/** The handlers of a part of the page beside the canvas: no key there picks a tool or edits a shape, and Escape leaves it. */
export const ownKeys = {
  onKeyDown(event: KeyboardEvent): void {
    // Escape travels on, to close a panel that is not docked.
    if (event.key === "Escape") returnToCanvas();
    else if (!worksEverywhere(event)) keep(event);
  },
  // Excalidraw would copy or cut the selected shapes, not the selected words.
  onCopy: keep,
  onCut: keep,
};

/** For the capture phase: Excalidraw takes Enter and Space for the canvas even on the buttons of its own menus. */
export function keepMenuKeys(event: KeyboardEvent): void {
  const inMenu = (event.target as Element).matches(".main-menu-trigger, .dropdown-menu button, .welcome-screen-menu button");
  if (inMenu && (event.key === "Enter" || event.key === " ")) keep(event);
}
