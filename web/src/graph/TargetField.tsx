import { useId, type ReactNode } from "react";
import { useMessages } from "../i18n";
import type { Named } from "./directory";

interface Props {
  kind: "process" | "group";
  /** With no id, it is to be created under its name. */
  value: Named;
  autoFocus?: boolean;
  onChange(value: Named): void;
  /** The options that the graph has. */
  children: ReactNode;
}

/** Chooses a process or a group, or names a new one. */
export function TargetField({ kind, value, autoFocus, onChange, children }: Props) {
  const { t } = useMessages();
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{t(`page-graph.${kind}`)}</label>
      <div>
        <select id={id} className="editing-select" autoFocus={autoFocus} value={value.id} onChange={({ target }) => onChange({ id: target.value, name: "" })}>
          <option value="">{t(`page-graph.new-${kind}`)}</option>
          {children}
        </select>
        {!value.id && (
          <input
            className="bw-input"
            aria-label={t(`page-graph.${kind}-name`)}
            placeholder={t(`page-graph.${kind}-name`)}
            value={value.name}
            onChange={({ target }) => onChange({ id: "", name: target.value })}
          />
        )}
      </div>
    </>
  );
}

export function Options({ items }: { items: Named[] }) {
  return items.map(({ id, name }) => (
    <option key={id} value={id}>
      {name} · {id}
    </option>
  ));
}
