import { useMessages } from "../i18n";
import { ElementRow } from "../panel/ElementRow";
import { PagedList, Section } from "../panel/Section";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { ReportGraph, ReportGraphRow } from "../worker/protocol";
import { Failure, Setup, Waiting } from "./notes";
import { showGraphDialog } from "./useGraphDialog";

interface Props {
  graph: ReportGraph;
  reading: boolean;
  onRetry(): void;
}

/** How the board stands with the graph, or why that is not known. */
export function GraphSection({ graph: { status, cause, message, detail, rows }, reading, onRetry }: Props) {
  const { t } = useMessages();
  const title = t("page-graph.section");
  if (status === "not-configured") {
    return (
      <Section title={title}>
        <details className="graph-more">
          <summary className="bw-muted">{t("page-graph.not-configured")}</summary>
          <Setup />
        </details>
      </Section>
    );
  }

  const differing = (rows ?? []).filter((row) => row.status !== "match");
  const matching = (rows ?? []).filter((row) => row.status === "match");
  const verdict = () => {
    if (reading || status === "pending") return <Waiting>{t("page-graph.reading")}</Waiting>;
    if (status === "unreachable") return <Failure onRetry={onRetry}>{(cause === "other" && detail) || message}</Failure>;
    if (status === "nothing-synced") return <p className="bw-muted">{t("page-graph.nothing-synced")}</p>;
    return (
      <p className="graph-verdict">
        {differing.length === 0 && <Icon name="check" />}
        {message}
      </p>
    );
  };
  return (
    <Section title={title} count={differing.length || undefined}>
      <div className="graph-comparison" data-status={reading ? "pending" : status}>
        {verdict()}
        {differing.length > 0 && <Rows rows={differing} />}
        {matching.length > 0 && (
          <details className="graph-more">
            <summary className="bw-muted">{t("page-graph.matching", { total: matching.length })}</summary>
            <Rows rows={matching} />
          </details>
        )}
        {status !== "unreachable" && (
          <Button icon="graph" onClick={() => showGraphDialog("sync")}>
            {t("page-graph.sync")}
          </Button>
        )}
      </div>
    </Section>
  );
}

function Rows({ rows }: { rows: ReportGraphRow[] }) {
  const { t } = useMessages();
  return (
    <PagedList items={rows}>
      {({ nodeId, element, board, graph, status }) => (
        <ElementRow
          key={`${nodeId} ${element}`}
          id={element}
          title={board || graph}
          detail={status === "match" ? nodeId : `${nodeId} · ${t(`page-graph.row-${status}`, { name: graph })}`}
        />
      )}
    </PagedList>
  );
}
