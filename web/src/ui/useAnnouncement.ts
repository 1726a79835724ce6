import { useEffect } from "react";

/**
 * Has a screen reader say `text`, and again whenever it changes. A live region that arrives together with its
 * words stays silent, so they go to one that is in the page from the start.
 */
export function useAnnouncement(text: string | undefined): void {
  useEffect(() => {
    const region = document.getElementById("announcer");
    if (!region || !text) return;
    region.textContent = text;
    return () => region.replaceChildren();
  }, [text]);
}
