const units = [
  ["minute", 60_000, 60],
  ["hour", 3_600_000, 24],
  ["day", 86_400_000, 7],
] as const;

/** "5 minutes ago" for the last week, and the date before that. */
export function timeAgo(timestamp: string, lang: string, now = Date.now()): string {
  const date = new Date(timestamp);
  const elapsed = now - date.getTime();
  const words = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  if (elapsed < 60_000) return words.format(0, "second");
  for (const [unit, ms, limit] of units) {
    if (elapsed < ms * limit) return words.format(-Math.floor(elapsed / ms), unit);
  }
  return date.toLocaleDateString(lang, { dateStyle: "medium" });
}
