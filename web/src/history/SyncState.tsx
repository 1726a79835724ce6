import type { BoardEntry } from "../api";
import { timeAgo } from "../boards/timeAgo";
import { useMessages } from "../i18n";
import { Icon } from "../ui/Icon";
import "./history.css";

const ICONS = { never: "offline", synced: "check", changed: "saving", failed: "alert" } as const;

/** How a board stands with the graph. */
export function SyncState({ state, at }: NonNullable<BoardEntry["sync"]>) {
  const { t, lang } = useMessages();
  return (
    <span className="sync-state" data-state={state} title={at && new Date(at).toLocaleString(lang)}>
      <Icon name={ICONS[state]} />
      {t(`history.sync-${state}`, { when: at ? timeAgo(at, lang) : "" })}
    </span>
  );
}
