export const canvasElement = (): HTMLElement | null => document.querySelector(".excalidraw-container");

/** Undo and the other shortcuts work only while the editor has the focus. */
export function focusCanvas(): void {
  canvasElement()?.focus();
}

/** Focuses the canvas and frames it until the next thing is done, since it has no focus ring of its own. */
export function returnToCanvas(): void {
  const canvas = canvasElement();
  if (!canvas) return;
  canvas.focus();
  canvas.toggleAttribute("data-arrived", true);
  const listening = new AbortController();
  const unframe = () => {
    canvas.toggleAttribute("data-arrived", false);
    listening.abort();
  };
  for (const type of ["keydown", "pointerdown", "blur"]) canvas.addEventListener(type, unframe, { capture: true, signal: listening.signal });
}

/**
 * When the focused control is removed or disabled, the browser drops the focus to the top of the page, where no
 * shortcut works. This hands it to the nearest thing round that control which is left.
 */
export function catchDroppedFocus(root: HTMLElement): void {
  let path: HTMLElement[] = [];
  document.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [last, ...around] = path;
    if (!last || (last.isConnected && !last.matches(":disabled"))) return;
    if (document.activeElement !== document.body && document.activeElement !== last) return;
    around.find((element) => element.isConnected && element.matches("[tabindex], dialog[open]"))?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
