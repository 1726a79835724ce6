import { Footer, useDevice } from "@excalidraw/excalidraw";
import { useMessages } from "../i18n";
import { keepKeys } from "../panel/keepKeys";
import type { SaveState } from "../saving/BoardSaver";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useAnnouncement } from "../ui/useAnnouncement";

interface BoardStatusProps {
  name: string | null;
  state: SaveState;
  onShowBoards(): void;
  onRename(): void;
  onResolve(): void;
  onRetry(): void;
}

const icons = { saved: "check", saving: "saving", offline: "offline", failed: "alert", conflict: "alert" } as const;

/** The open board's name and save state, in the footer. */
export function BoardStatus({ name, state, onShowBoards, onRename, onResolve, onRetry }: BoardStatusProps) {
  const { t } = useMessages();
  const compact = useDevice().editor.isMobile;
  const needsAttention = state.kind === "failed" || state.kind === "conflict";
  const label = t(`page.state-${state.kind}`, state.kind === "failed" ? { cause: state.cause } : {});
  useAnnouncement(needsAttention || state.kind === "offline" ? label : undefined);

  const status = (
    <div className={compact ? "bw-status bw-status--compact" : "bw-status"} data-state={name === null ? "blank" : state.kind} onKeyDown={keepKeys}>
      <div className="bw-status__board">
        <IconButton icon="boards" label={t("page.boards")} onClick={onShowBoards} />
        {name !== null && (
          <Button variant="quiet" className="bw-status__name" title={t("page.rename-board", { name })} onClick={onRename}>
            <span>{name}</span>
          </Button>
        )}
      </div>
      {name !== null && (
        <div
          className={`bw-status__state ${needsAttention ? "bw-error" : "bw-muted"}`}
          title={state.kind === "offline" ? t("page.offline-explained") : label}
        >
          <Icon name={icons[state.kind]} />
          <span>{label}</span>
        </div>
      )}
      {state.kind === "failed" && <Button onClick={onRetry}>{t("page.retry")}</Button>}
      {state.kind === "conflict" && <Button onClick={onResolve}>{t("page.resolve")}</Button>}
    </div>
  );
  // Excalidraw has no footer on a narrow screen.
  return compact ? status : <Footer>{status}</Footer>;
}
