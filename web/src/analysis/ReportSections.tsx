import { Fragment } from "react";
import { useMessages } from "../i18n";
import { ElementRow } from "../panel/ElementRow";
import { Confidence, Figures, PagedList, Section } from "../panel/Section";
import type { DiffChanges, ReportAnalysis, ReportRecommendation, ReportStatistics } from "../worker/protocol";

const CHANGE_KINDS: Record<keyof DiffChanges, string> = {
  added: "workbench.added",
  removed: "workbench.removed",
  textChanged: "workbench.text-changed",
  rewired: "workbench.rewired",
  relabelled: "workbench.relabelled",
  performerChanged: "workbench.performer-changed",
  typeChanged: "workbench.type-changed",
  moved: "workbench.moved",
};

export function Changes({ report: { changes, savesSnapshot, previousSnapshot } }: { report: ReportAnalysis }) {
  const { t } = useMessages();
  const kinds = Object.keys(CHANGE_KINDS) as (keyof DiffChanges)[];
  const groups = kinds.map((kind) => ({ kind, items: changes?.[kind] ?? [] })).filter(({ items }) => items.length > 0);
  const count = groups.reduce((sum, { items }) => sum + items.length, 0);
  const when = previousSnapshot.replace(/^.*(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d).*$/, "$1 $2:$3");
  const compared = count > 0 ? "workbench.compared" : "workbench.no-changes";
  const first = savesSnapshot ? "workbench.baseline-saved" : "workbench.no-baseline";
  return (
    <Section title={t("workbench.changes")} count={count || undefined}>
      <p className="bw-muted">{t(changes ? compared : first, { when })}</p>
      {groups.map(({ kind, items }) => (
        <Fragment key={kind}>
          <h4>{t(CHANGE_KINDS[kind])}</h4>
          <PagedList items={items}>
            {({ id, message }) => <ElementRow key={id} id={kind === "removed" ? undefined : id} title={message} />}
          </PagedList>
        </Fragment>
      ))}
    </Section>
  );
}

const COUNTS = ["steps", "automated", "decisions", "documents", "roles", "annotations", "arrows"] as const;

export function Statistics({ statistics }: { statistics: ReportStatistics }) {
  const { t } = useMessages();
  return (
    <Section title={t("workbench.statistics")}>
      <Figures
        figures={[
          ...COUNTS.map((name): [string, number] => [t(`workbench.${name}`), statistics[name]]),
          [t("workbench.dangling"), statistics.danglingArrows],
          [t("workbench.synced"), statistics.synced],
          [t("workbench.total"), statistics.total],
        ]}
      />
      <Confidence counts={statistics.confidence} />
    </Section>
  );
}

export function Recommendations({ recommendations }: { recommendations: ReportRecommendation[] }) {
  const { t } = useMessages();
  if (recommendations.length === 0) return null;
  return (
    <Section title={t("workbench.recommendations")}>
      <ol className="panel-steps">
        {recommendations.map(({ rule, message }) => (
          <li key={rule}>{message}</li>
        ))}
      </ol>
    </Section>
  );
}
