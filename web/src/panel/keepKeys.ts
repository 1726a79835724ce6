import type { KeyboardEvent } from "react";

/** Keeps a control's own keys from the canvas, where they would pan, nudge or edit the selection. */
export function keepKeys(event: KeyboardEvent): void {
  if (/^(Arrow.*|Page.*|Home|End|Enter| )$/.test(event.key)) event.stopPropagation();
}
