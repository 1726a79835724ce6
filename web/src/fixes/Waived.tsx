import { withKeys } from "../analysis/findings";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { PagedList, Section } from "../panel/Section";
import { reveal } from "../panel/viewport";
import { IconButton } from "../ui/Button";
import type { CheckFinding } from "../worker/protocol";
import "./fixes.css";

interface Props {
  findings: readonly CheckFinding[];
  onWithdraw: (finding: CheckFinding) => void;
}

/** The findings that the analyst accepted, each with the reason. */
export function Waived({ findings, onWithdraw }: Props) {
  const { api } = useBoard();
  const { t } = useMessages();
  if (findings.length === 0) return null;
  return (
    <Section title={t("fixes.waived")} count={findings.length}>
      <PagedList items={withKeys(findings)}>
        {(finding) => (
          <li key={finding.key} className="waived">
            <button type="button" className="panel-row" onClick={() => api && reveal(api, finding.elements ?? [], "keep")}>
              <span>
                <strong>{finding.title}</strong>
                <small className="bw-muted">{finding.message}</small>
                <small className="waived-reason">{finding.waiver}</small>
              </span>
            </button>
            <IconButton icon="restore" label={t("fixes.withdraw")} onClick={() => onWithdraw(finding)} />
          </li>
        )}
      </PagedList>
    </Section>
  );
}
