import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import { useMessages } from "../i18n";
import { PagedList } from "../panel/Section";
import type { Finding } from "./findings";
import { SeverityIcon, severityOf } from "./severity";

interface Props {
  label: string;
  findings: readonly Finding[];
  chosen?: Finding;
  onChoose: (finding: Finding) => void;
  /** What opens under the chosen finding. */
  children: ReactNode;
}

/** One tab stop; the arrow keys, Home and End step through the findings and show each on the canvas. */
export function FindingList({ label, findings, chosen, onChoose, children }: Props) {
  const { t } = useMessages();
  const list = useRef<HTMLDivElement>(null);
  const current = findings.findIndex(({ key }) => key === chosen?.key);

  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (list.current?.contains(document.activeElement)) row?.focus({ preventScroll: true });
    row?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [chosen?.key]);

  const step = (event: KeyboardEvent, from: number) => {
    const targets: Partial<Record<string, number>> = { ArrowDown: from + 1, ArrowUp: from - 1, Home: 0, End: findings.length - 1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const next = findings[(target + findings.length) % findings.length];
    if (next) onChoose(next);
  };

  return (
    <div ref={list} role="group" aria-label={label}>
      <PagedList items={findings} atLeast={current + 1}>
        {(finding, i) => (
          <li key={finding.key} className="finding-item">
            <button
              type="button"
              className="panel-row finding"
              data-rule={finding.rule}
              data-severity={severityOf(finding)}
              aria-current={i === current}
              tabIndex={i === Math.max(current, 0) ? 0 : -1}
              onClick={() => onChoose(finding)}
              onKeyDown={(event) => step(event, i)}
            >
              <SeverityIcon severity={severityOf(finding)} />
              <span className="visually-hidden">{t(`workbench.severity-${severityOf(finding)}`)}: </span>
              <span>
                <strong>{finding.title}</strong>
                <small>{finding.message}</small>
              </span>
            </button>
            {i === current && children}
          </li>
        )}
      </PagedList>
    </div>
  );
}
