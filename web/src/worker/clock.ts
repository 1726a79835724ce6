/** The time as RFC 3339 in this time zone, or in the browser's. The modules carry no zone database. */
export function timestamp(now: Date, timeZone?: string): string {
  const offset = offsetOf(now, timeZone);
  const [hours = 0, minutes = 0] = offset.slice(1).split(":").map(Number);
  const shift = (offset.startsWith("-") ? -1 : 1) * (hours * 60 + minutes) * 60_000;
  return new Date(now.getTime() + shift).toISOString().slice(0, 19) + offset;
}

function offsetOf(now: Date, timeZone?: string): string {
  try {
    const named = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(now);
    return /[+-]\d\d:\d\d/.exec(named)?.[0] ?? "+00:00";
  } catch {
    return offsetOf(now); // not a zone that the browser knows, such as "" or "Local"
  }
}
