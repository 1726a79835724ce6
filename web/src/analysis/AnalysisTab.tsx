import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useRef, type ReactNode } from "react";
import { showHandOver } from "../export/useHandOver";
import { Fixes } from "../fixes/Fixes";
import { waiver } from "../fixes/offers";
import { useFixing } from "../fixes/useFixing";
import { Waived } from "../fixes/Waived";
import { GraphSection } from "../graph/GraphSection";
import { useMessages } from "../i18n";
import { ReportActions } from "../panel/ReportActions";
import { Section } from "../panel/Section";
import { TidyButton } from "../tidy/TidyButton";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useAnnouncement } from "../ui/useAnnouncement";
import { explainFailure } from "../worker/failure";
import { FindingList } from "./FindingList";
import { Changes, Recommendations, Statistics } from "./ReportSections";
import { SEVERITIES, SeverityIcon } from "./severity";
import type { Analysis } from "./useAnalysis";
import { useSelection } from "./useSelection";

interface Props {
  editor: ExcalidrawImperativeAPI;
  analysis: Analysis;
}

export function AnalysisTab({ editor, analysis }: Props) {
  const { t } = useMessages();
  const { result, running, failure, unsaved, findings, chosen } = analysis;
  const { panel, busy, apply } = useFixing(analysis);
  const failed = failure !== undefined && !running && (
    <p className="panel-note bw-error" role="alert">
      {explainFailure(failure, t)}
    </p>
  );
  const sound = findings.length === 0 && Boolean(result?.report?.statistics.total);
  const verdict = t(findings.length > 0 ? "workbench.findings-count" : sound ? "workbench.no-problems" : "workbench.empty-board", { count: findings.length });
  useAnnouncement(running ? t("workbench.analyzing") : result?.report ? verdict : undefined);

  if (!result?.report) {
    return (
      <div className="panel-body panel-empty">
        <h2>{t(running ? "workbench.analyzing" : "workbench.not-analyzed")}</h2>
        {failed || <p className="bw-muted">{t("workbench.analyze-hint")}</p>}
        {!running && <Button onClick={analysis.analyze}>{t("workbench.analyze-board")}</Button>}
      </div>
    );
  }

  const { report, markdown } = result;
  return (
    <>
      <div ref={panel} className="panel-body" tabIndex={-1} aria-busy={busy}>
        <div className="panel-summary">
          <div>
            <h2>
              {sound && <Icon name="check" />}
              {verdict}
            </h2>
            <p className="bw-muted">{t("workbench.live")}</p>
          </div>
          {failed}
          {unsaved && <p className="panel-note">{t("workbench.snapshot-not-saved", { cause: unsaved })}</p>}
          {report.notices?.map((notice) => (
            <p key={notice} className="panel-note">
              {notice}
            </p>
          ))}
          {findings.length > 0 && <Filters analysis={analysis} />}
          {report.statistics.total > 0 && (
            <div className="panel-tools">
              <TidyButton />
              <Button icon="handOver" onClick={showHandOver}>
                {t("page-export.open")}
              </Button>
            </div>
          )}
        </div>
        {findings.length > 0 && (
          <Findings editor={editor} analysis={analysis}>
            {chosen && <Fixes finding={chosen} report={report} model={result.nodes} onApply={(actions) => apply(actions, chosen)} />}
          </Findings>
        )}
        <Waived findings={report.waived ?? []} onWithdraw={(finding) => apply([waiver(finding, "")])} />
        <GraphSection graph={report.graph} reading={Boolean(analysis.readingGraph)} onRetry={analysis.rereadGraph} />
        <Changes report={report} />
        <Statistics statistics={report.statistics} />
        <Recommendations recommendations={report.recommendations ?? []} />
      </div>
      <ReportActions kind="analysis" markdown={markdown} />
    </>
  );
}

function Filters({ analysis }: { analysis: Analysis }) {
  const { t } = useMessages();
  return (
    <>
      <div className="panel-filters" role="group" aria-label={t("workbench.filter")}>
        {SEVERITIES.map((severity) => {
          const count = analysis.findings.filter((finding) => finding.severity === severity).length;
          const pressed = analysis.severity === severity;
          return (
            <Button key={severity} aria-pressed={pressed} disabled={count === 0} onClick={() => analysis.setFilter(pressed ? null : severity)}>
              <SeverityIcon severity={severity} />
              {t(`workbench.count-${severity}`, { count })}
            </Button>
          );
        })}
      </div>
      <label className="panel-option">
        <input type="checkbox" checked={analysis.outlined} onChange={(event) => analysis.setOutlined(event.target.checked)} />
        {t("workbench.outline")}
      </label>
    </>
  );
}

function Findings({ editor, analysis: { findings, shown, chosen, choose }, children }: Props & { children: ReactNode }) {
  const { t } = useMessages();
  const selection = useSelection(editor);
  const onSelection = findings.filter(({ elements }) => elements?.some((id) => selection.has(id)));
  const pinned = new Set(onSelection);
  const others = shown.filter((finding) => !pinned.has(finding));
  const lists = [
    { key: "selection", title: t("workbench.on-selection"), findings: onSelection },
    { key: "others", title: t(pinned.size > 0 ? "workbench.other-findings" : "workbench.findings"), findings: others },
  ];

  const top = useRef<HTMLDivElement>(null);
  const firstPinned = onSelection[0]?.key;
  useEffect(() => {
    if (firstPinned) top.current?.closest(".panel-body")?.scrollTo({ top: 0 });
  }, [firstPinned]);

  return (
    <div ref={top}>
      {lists
        .filter((list) => list.findings.length > 0)
        .map((list) => (
          <Section key={list.key} title={list.title} count={list.findings.length}>
            <FindingList label={list.title} findings={list.findings} chosen={chosen} onChoose={choose}>
              {children}
            </FindingList>
          </Section>
        ))}
    </div>
  );
}
