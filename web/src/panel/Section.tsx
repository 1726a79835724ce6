import { useState, type ReactNode } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { ReportConfidenceCounts } from "../worker/protocol";

export function Section({ title, count, folded, children }: { title: string; count?: number; folded?: boolean; children: ReactNode }) {
  return (
    <details className="panel-section" open={!folded}>
      <summary>
        <h3>{title}</h3>
        {count !== undefined && <span className="panel-count">{count}</span>}
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {children}
    </details>
  );
}

/** Numbers with their names, two to a row. */
export function Figures({ figures }: { figures: [label: string, value: number][] }) {
  return (
    <dl className="panel-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const LEVELS = ["high", "medium", "low"] as const;

/** The counts by confidence, which double as a legend for the colours on the board. */
export function Confidence({ counts, headingLevel }: { counts: ReportConfidenceCounts; headingLevel?: number }) {
  const { t } = useMessages();
  if (LEVELS.every((level) => counts[level] === 0)) return null;
  return (
    <>
      <h4 aria-level={headingLevel}>{t("workbench.confidence")}</h4>
      <dl className="panel-figures panel-confidence">
        {LEVELS.map((level) => (
          <div key={level} data-level={level}>
            <dt>{t(`workbench.confidence-${level}`)}</dt>
            <dd>{counts[level]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const PAGE = 50;

/** A list that shows its items a page at a time, so that thousands of them do not slow the drawing. */
export function PagedList<Item>({ items, atLeast = 0, children }: PagedListProps<Item>) {
  const { t } = useMessages();
  const [asked, setAsked] = useState(PAGE);
  const shown = Math.max(asked, atLeast);
  return (
    <>
      <ul className="panel-list">{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button variant="quiet" onClick={() => setAsked(shown + 4 * PAGE)}>
          {t("workbench.show-more", { left: items.length - shown })}
        </Button>
      )}
    </>
  );
}

interface PagedListProps<Item> {
  items: readonly Item[];
  atLeast?: number;
  children: (item: Item, index: number) => ReactNode;
}
