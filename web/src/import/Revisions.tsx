import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { ElementRow } from "../panel/ElementRow";
import { PagedList, Section } from "../panel/Section";
import type { ReportConflict, ReportRevision, ReportUpdate } from "../worker/protocol";
import { KINDS } from "./marks";
import "./update.css";

const linkRow = (revision: ReportRevision | ReportConflict, key: number) => (
  <ElementRow
    key={key}
    id={revision.element}
    title={revision.message}
    detail={"takenNew" in revision ? revision[revision.takenNew ? "document" : "board"] : undefined}
  />
);

interface Props {
  update: ReportUpdate;
  row?: (revision: ReportRevision | ReportConflict, key: number) => ReactNode;
}

/** What a new version of a document does, or did, to the board. */
export function Revisions({ update, row = linkRow }: Props) {
  const { t } = useMessages();
  const groups = KINDS.map((kind) => ({ kind, revisions: update[kind] ?? [] })).filter(({ revisions }) => revisions.length > 0);
  return (
    <>
      {groups.map(({ kind, revisions }) => (
        <div key={kind} data-revision={kind}>
          <Section title={t(`reimport.${kind}`)} count={revisions.length}>
            <PagedList items={revisions}>{row}</PagedList>
          </Section>
        </div>
      ))}
      {groups.length === 0 && <p className="bw-muted update-remark">{t("reimport.same-process")}</p>}
      {update.renumbered > 0 && <p className="bw-muted update-remark">{t("reimport.renumbered", { count: update.renumbered })}</p>}
    </>
  );
}
