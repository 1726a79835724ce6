export const boardInAddress = (): string | null => new URLSearchParams(location.search).get("board") || null;

export function showInAddress(name: string | null, how: "push" | "replace"): void {
  if (name === boardInAddress()) return;
  const address = name === null ? "/" : `/?board=${encodeURIComponent(name)}`;
  if (how === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}
