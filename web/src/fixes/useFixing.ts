import { useEffect, useRef, useState } from "react";
import { withKeys, type Finding } from "../analysis/findings";
import type { Analysis } from "../analysis/useAnalysis";
import { showGraphDialog } from "../graph/useGraphDialog";
import { useLatest } from "../panel/useLatest";
import type { FixAction } from "../worker/protocol";
import { useActions } from "./useActions";

/** Applies a fix, then moves on to the next finding. `panel` goes on a focusable element round the findings. */
export function useFixing(analysis: Analysis) {
  const { act } = useActions();
  const latest = useLatest(analysis);
  const panel = useRef<HTMLDivElement>(null);
  const [busy, setBusy] = useState(false);

  useEffect(() => {
    const body = panel.current;
    if (!busy && body === document.activeElement) body?.querySelector<HTMLElement>(".finding[aria-current=true]")?.focus({ preventScroll: true });
  }, [busy]);

  const run = async (actions: FixAction[], from?: Finding) => {
    // The pressed button is about to go, and Undo works only while the focus is inside the editor.
    panel.current?.focus({ preventScroll: true });
    if (actions.some(({ kind }) => kind === "sync")) return showGraphDialog("sync");
    setBusy(true);
    const before = analysis.shown;
    const report = (await act(actions)) && (await analysis.recheck());
    if (report && from && latest.current.chosenKey === from.key) {
      const left = withKeys(report.findings ?? []);
      const byKey = new Map(left.map((finding) => [finding.key, finding]));
      const onward = [...before.slice(Math.max(before.indexOf(from), 0)), ...before].find(({ key }) => byKey.has(key));
      latest.current.choose(onward ? byKey.get(onward.key) : left[0]);
    }
    setBusy(false);
  };

  return { panel, busy, apply: (actions: FixAction[], from?: Finding) => void (busy || run(actions, from)) };
}
