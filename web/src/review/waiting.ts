const PREFIX = "boardwise.review-waiting.";

/** Leaves a sign of an unstored review that the page can see without loading the review's code. */
export function markWaiting(key: string, waiting: boolean): void {
  try {
    if (waiting) localStorage.setItem(PREFIX + key, "");
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // With storage blocked, the review waits until its tab is opened.
  }
}

export function anyWaiting(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return false;
  }
}
