import { useMessages, type Translate } from "../i18n";
import { ElementRow } from "../panel/ElementRow";
import { ReportActions } from "../panel/ReportActions";
import { Confidence, Figures, PagedList, Section } from "../panel/Section";
import type { Origin } from "../source/origin";
import { TidyButton } from "../tidy/TidyButton";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useAnnouncement } from "../ui/useAnnouncement";
import type { ProcessSource, ReportDoubt, ReportImport } from "../worker/protocol";
import { Revisions } from "./Revisions";
import { UpdatePreview } from "./UpdatePreview";
import { useImport } from "./useImport";
import type { Imported } from "./useImporter";

const COUNTS = ["roles", "steps", "automated", "decisions", "documents", "rules"] as const;

interface Props {
  imported: Imported | null;
  onAnalyze: () => void;
  onShow: (sentence: Origin) => void;
}

export function ImportTab({ imported, onAnalyze, onShow }: Props) {
  const { t } = useMessages();
  const { pickDocument, pasteText, pending } = useImport();
  const outcome = t(imported?.report?.update ? "reimport.updated" : "workbench.imported");
  useAnnouncement(pending ? t("reimport.title") : imported?.report ? `${outcome}: ${imported.report.source}` : undefined);

  if (pending) return <UpdatePreview pending={pending} />;
  if (!imported?.report) {
    return (
      <div className="panel-body panel-empty">
        <h2>{t("workbench.import-title")}</h2>
        <p className="bw-muted">{t("workbench.import-hint")}</p>
        <Button icon="document" onClick={pickDocument}>
          {t("workbench.pick")}
        </Button>
        <Button icon="clipboard" onClick={pasteText}>
          {t("workbench.paste-title")}
        </Button>
      </div>
    );
  }

  const { report, markdown } = imported;
  return (
    <>
      <div className="panel-body">
        <div className="panel-summary">
          <div>
            <h2>
              <Icon name="check" />
              {outcome}
            </h2>
            <p className="bw-muted">{report.source}</p>
          </div>
          <Figures figures={COUNTS.map((name) => [t(`workbench.${name}`), report.counts[name]])} />
          <div>
            <Confidence counts={report.confidence} headingLevel={3} />
          </div>
          {!!report.update?.added?.length && <TidyButton />}
        </div>
        {report.update && <Revisions update={report.update} />}
        <Sheets imported={imported} />
        <Doubts title={t("workbench.low-confidence")} doubts={report.lowConfidence ?? []} />
        <Doubts title={t("workbench.orphans")} doubts={report.orphanedDocuments ?? []} />
        <NotImported report={report} onShow={(sentence) => onShow({ ...sentence, record: imported.source?.id })} />
        <Section title={t("workbench.next")}>
          <div className="panel-actions">
            <p className="bw-muted">{t("workbench.next-hint")}</p>
            <Button onClick={onAnalyze}>{t("workbench.analyze-board")}</Button>
            <Button variant="quiet" onClick={pickDocument}>
              {t("workbench.import-another")}
            </Button>
          </div>
        </Section>
      </div>
      <ReportActions kind="import" markdown={markdown} />
    </>
  );
}

function Sheets({ imported }: { imported: Imported }) {
  const { t } = useMessages();
  const { importAsProcess } = useImport();
  const sheets = imported.report?.sheets ?? [];
  const stepSheets = sheets.filter(({ steps }) => steps).map(({ name }) => name);
  if (sheets.length === 0) return null;
  return (
    <Section title={t("workbench.sheets")} count={sheets.length}>
      {stepSheets.length > 0 && (
        <div className="panel-actions">
          <p className="bw-muted">{t("workbench.sheet-steps", { sheets: stepSheets.join(", ") })}</p>
          <Button onClick={() => importAsProcess(imported)}>{t("workbench.as-process")}</Button>
        </div>
      )}
      <PagedList items={sheets}>
        {({ id, name, joined, added }, i) => (
          <ElementRow key={i} id={id} title={name} detail={t(joined ? "workbench.sheet-joined" : "workbench.attributes", { count: added })} />
        )}
      </PagedList>
    </Section>
  );
}

function Doubts({ title, doubts }: { title: string; doubts: ReportDoubt[] }) {
  const { t } = useMessages();
  if (doubts.length === 0) return null;
  return (
    <Section title={title} count={doubts.length}>
      <PagedList items={doubts}>
        {({ id, label, reason, source }, i) => (
          <ElementRow key={i} id={id} title={label} detail={[place(source, t), reason].filter(Boolean).join(" · ")} />
        )}
      </PagedList>
    </Section>
  );
}

function NotImported({ report, onShow }: { report: ReportImport; onShow: (sentence: ProcessSource) => void }) {
  const { t } = useMessages();
  const duties = report.notImported ?? [];
  const others = report.unusedSentences - duties.length;
  const rows = [
    ...(report.unread ?? []).map((part) => ({ title: part })),
    ...duties.map((source) => ({
      title: t("workbench.quote", { quote: source.quote ?? "" }),
      detail: [place(source, t), t("workbench.duty")].filter(Boolean).join(" · "),
      onOpen: () => onShow(source),
    })),
  ];
  return (
    <Section title={t("workbench.not-imported")} count={rows.length || undefined}>
      <PagedList items={rows}>{(row, i) => <ElementRow key={i} {...row} />}</PagedList>
      {others > 0 && <p className="bw-muted">{t("workbench.unused", { count: others })}</p>}
      {others <= 0 && rows.length === 0 && <p className="bw-muted">{t(report.sheets ? "workbench.all-sheets" : "workbench.all-imported")}</p>}
    </Section>
  );
}

function place({ clause, page, section }: ProcessSource, t: Translate): string | undefined {
  if (clause) return t("workbench.clause", { clause });
  return page ? t("workbench.page", { page }) : section;
}
