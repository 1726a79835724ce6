import { Sidebar } from "@excalidraw/excalidraw";
import { createContext, useContext, useState, type MouseEvent, type ReactNode } from "react";
import { AnalysisTab } from "../analysis/AnalysisTab";
import { Highlights } from "../analysis/Highlights";
import { SEVERITIES, SeverityIcon, severityOf } from "../analysis/severity";
import { useAnalysis, type Analysis } from "../analysis/useAnalysis";
import { useBoard, type Board } from "../boards/BoardContext";
import { Inspector } from "../editing/Inspector";
import { Lanes } from "../editing/Lanes";
import { Palette } from "../editing/Palette";
import { HistoryTab } from "../history/HistoryTab";
import { useVersionAtAnalysis } from "../history/useVersions";
import { useMessages } from "../i18n";
import { ImportHost } from "../import/ImportHost";
import { ImportTab } from "../import/ImportTab";
import { useImporter, type Imported } from "../import/useImporter";
import { LazyReview, useWaitingReviews } from "../review/LazyReview";
import type { Origin } from "../source/origin";
import { SourceTab } from "../source/SourceTab";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { keepKeys, ownKeys } from "./keepKeys";
import "./panel.css";
import { enterPanel, openPanel, SIDEBAR, type PanelTab } from "./sidebar";
import { useLatest } from "./useLatest";
import { reveal } from "./viewport";
import { WayIn } from "./WayIn";

const TAB_ICONS: Record<PanelTab, IconName> = { analysis: "analyze", import: "document", source: "source", history: "history", review: "review" };

const WorkbenchContext = createContext<{ analysis: Analysis; imported: Imported | null; page: { readonly current: Board } } | null>(null);

function useWorkbench() {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("this component needs a Workbench above it");
  return workbench;
}

/** Holds the analysis and the import for the canvas inside it. */
export function Workbench({ children }: { children: ReactNode }) {
  const analysis = useAnalysis();
  const importer = useImporter();
  const board = useBoard();
  const page = useLatest(board);
  useVersionAtAnalysis(analysis.running);
  useWaitingReviews(board.settings?.boardsDir);
  return (
    <WorkbenchContext.Provider value={{ analysis, imported: importer.imported, page }}>
      <ImportHost importer={importer}>{children}</ImportHost>
    </WorkbenchContext.Provider>
  );
}

export function WorkbenchButtons() {
  const { api } = useBoard();
  const { t } = useMessages();
  const { analysis } = useWorkbench();
  const worst = SEVERITIES.find((severity) => analysis.findings.some((finding) => severityOf(finding) === severity));
  const showFindings = t("workbench.show-findings", { total: analysis.findings.length });
  const analyze = ({ detail: clicks }: MouseEvent) => {
    analysis.analyze();
    // Whoever pressed a key goes on in the panel; whoever clicked keeps the canvas's shortcuts.
    if (api && clicks === 0) void enterPanel(api, "analysis");
  };
  return (
    <div className="workbench-buttons" onKeyDown={keepKeys}>
      <Palette />
      {api && worst && (
        <Button className="workbench-tally" aria-label={showFindings} title={showFindings} onClick={() => void enterPanel(api, "analysis")}>
          <SeverityIcon severity={worst} />
          {analysis.findings.length}
        </Button>
      )}
      <Button variant="primary" title={t("workbench.analyze-hint")} disabled={!api} aria-busy={analysis.running} onClick={analyze}>
        <Icon name="analyze" />
        <span>{t("workbench.analyze")}</span>
      </Button>
    </div>
  );
}

export function WorkbenchPanel() {
  const { api } = useBoard();
  const { t } = useMessages();
  const { analysis, imported, page } = useWorkbench();
  const [docked, setDocked] = useState(true);
  const [wanted, setWanted] = useState<Origin | null>(null);
  if (!api) return null;

  const showInSource = (origin: Origin) => {
    setWanted(origin);
    // The panel may open over the element that was asked about.
    void openPanel(api, "source").then(() => reveal(api, Object.keys(api.getAppState().selectedElementIds), "keep"));
  };
  const tabs: [PanelTab, ReactNode][] = [
    ["analysis", <AnalysisTab key="analysis" editor={api} analysis={analysis} />],
    ["import", <ImportTab key="import" imported={imported} onAnalyze={analysis.analyze} onShow={showInSource} />],
    ["source", <SourceTab key="source" editor={api} wanted={wanted} onShown={() => setWanted(null)} />],
    ["history", <HistoryTab key="history" editor={api} />],
    ["review", <LazyReview key="review" editor={api} page={page} />],
  ];
  return (
    <>
      <WayIn editor={api} />
      {analysis.outlined && analysis.shown.length > 0 && (
        <Highlights editor={api} findings={analysis.shown} chosen={analysis.chosen?.elements ?? []} />
      )}
      <Inspector editor={api} model={analysis.result?.nodes} onShow={showInSource} />
      <Lanes editor={api} />
      <Sidebar name={SIDEBAR} className="workbench" docked={docked} onDock={setDocked}>
        <aside aria-label={t("workbench.panel")} {...ownKeys}>
          <Sidebar.Tabs>
            <Sidebar.Header>
              <Sidebar.TabTriggers>
                {tabs.map(([tab]) => (
                  <Sidebar.TabTrigger key={tab} tab={tab}>
                    <Icon name={TAB_ICONS[tab]} />
                    {t(`workbench.tab-${tab}`)}
                  </Sidebar.TabTrigger>
                ))}
              </Sidebar.TabTriggers>
            </Sidebar.Header>
            {tabs.map(([tab, content]) => (
              <Sidebar.Tab key={tab} tab={tab}>
                {content}
              </Sidebar.Tab>
            ))}
          </Sidebar.Tabs>
        </aside>
      </Sidebar>
    </>
  );
}
