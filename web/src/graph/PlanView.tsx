import type { ReactNode } from "react";
import type { SyncChange, SyncPlan } from "../api";
import { useMessages } from "../i18n";
import { PagedList, Section } from "../panel/Section";
import { Icon } from "../ui/Icon";

/** What a sync does only when asked to. */
export interface Consent {
  force: boolean;
  prune: boolean;
}

/** What can lose something comes first. */
const ACTIONS = ["remove", "unlink", "rename", "retype", "update", "create", "reuse", "link", "keep"];
/** A longer plan starts folded, as a table of counts. */
const MOST_UNFOLDED = 10;

const withAction = (changes: SyncChange[], action: string) => changes.filter((change) => change.action === action);

interface Props {
  plan: SyncPlan;
  consent: Consent;
  onConsent(change: Partial<Consent>): void;
}

export function PlanView({ plan, consent, onConsent }: Props) {
  const { t } = useMessages();
  const [changes, conflicts, left] = [plan.changes ?? [], plan.conflicts ?? [], plan.left ?? []];
  const groups = ACTIONS.map((action) => ({ action, items: withAction(action === "keep" ? left : changes, action) })).filter(({ items }) => items.length > 0);
  const question = (kind: keyof Consent, items: SyncChange[]) =>
    (items.length > 0 || consent[kind]) && (
      <Question kind={kind} items={items}>
        <input type="checkbox" checked={consent[kind]} onChange={({ target }) => onConsent({ [kind]: target.checked })} />
      </Question>
    );
  return (
    <>
      {question("force", conflicts)}
      {question("prune", withAction(consent.prune ? changes : left, "remove"))}
      <p className="graph-verdict" role="status">
        {changes.length > 0 && t("page-graph.changes", { count: changes.length })}
        {changes.length + conflicts.length === 0 && (
          <>
            <Icon name="check" />
            {t("page-graph.no-changes")}
          </>
        )}
      </p>
      {groups.map(({ action, items }) => (
        <Section key={action} title={t(`page-graph.action-${action}`)} count={items.length} folded={changes.length > MOST_UNFOLDED}>
          <Changes items={items} />
        </Section>
      ))}
    </>
  );
}

function Question({ kind, items, children }: { kind: keyof Consent; items: SyncChange[]; children: ReactNode }) {
  const { t } = useMessages();
  const title = t(`page-graph.${kind}-title`);
  return (
    <section className="graph-question" data-kind={kind} aria-label={title}>
      <h3>
        <Icon name={kind === "force" ? "alert" : "info"} />
        {title}
        {items.length > 1 && <span className="panel-count">{items.length}</span>}
      </h3>
      <div>
        <Changes items={items} />
      </div>
      <label className="panel-option">
        {children}
        {t(`page-graph.${kind}`)}
      </label>
    </section>
  );
}

function Changes({ items }: { items: SyncChange[] }) {
  return <PagedList items={items}>{({ message }, i) => <li key={i}>{message}</li>}</PagedList>;
}
