import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useBoard } from "../boards/BoardContext";
import { onSync } from "../graph/syncBoard";
import { useMessages } from "../i18n";
import { openPanel } from "../panel/sidebar";
import { useLatest } from "../panel/useLatest";
import { reveal } from "../panel/viewport";
import { useEarlyModules } from "../worker/useEarlyModules";
import { AnalysisSession } from "./AnalysisSession";
import { withKeys, type Finding } from "./findings";
import type { Severity } from "./severity";

export type Analysis = ReturnType<typeof useAnalysis>;

/** The open board's analysis, and how the analyst is looking at it. */
export function useAnalysis() {
  const board = useBoard();
  const { api, name, settings } = board;
  const { lang } = useMessages();
  const latest = useLatest(board);
  const session = useMemo(() => new AnalysisSession(api), [api]);
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const [filter, setFilter] = useState<Severity | null>(null);
  const [chosenKey, setChosenKey] = useState<string>();
  const [outlined, setOutlined] = useState(true);

  const subject = useMemo(() => {
    // An analysis that outlives its board must not take the next board's elements for its snapshot.
    const elements = () => (latest.current.api === api ? latest.current.sceneElements() : (api?.getSceneElements() ?? []));
    return { name, lang, settings, elements };
  }, [api, name, lang, settings, latest]);
  useEffect(() => session.describe(subject), [session, subject]);
  useEffect(() => onSync(() => session.rereadGraph()), [session]);
  useEarlyModules(state.running, Boolean(state.result));

  const findings = useMemo(() => withKeys(state.result?.report?.findings ?? []), [state.result]);
  // Once its last finding is mended, a filter would only hide the others.
  const severity = findings.some((finding) => finding.severity === filter) ? filter : null;
  const shown = useMemo(() => findings.filter((finding) => !severity || finding.severity === severity), [findings, severity]);

  return {
    ...state,
    findings,
    shown,
    severity,
    setFilter,
    outlined,
    setOutlined,
    chosenKey,
    chosen: findings.find(({ key }) => key === chosenKey),
    choose: (finding?: Finding) => {
      setChosenKey(finding?.key);
      if (api && finding) reveal(api, [...(finding.elements ?? []), ...(finding.path ?? [])], "keep");
    },
    rereadGraph: () => session.rereadGraph(),
    recheck: () => session.checkNow(),
    analyze: () => {
      if (!api) return;
      setOutlined(true);
      setFilter(null);
      setChosenKey(undefined);
      void openPanel(api, "analysis");
      void session.analyze(subject);
    },
  };
}
