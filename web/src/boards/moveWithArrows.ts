import type { KeyboardEvent } from "react";

/** Lets the arrow keys step through the descendants marked `data-arrow-stop`. */
export function moveWithArrows(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-arrow-stop]")];
  const here = stops.findIndex((stop) => stop.parentElement?.contains(document.activeElement));
  stops[here + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
}
