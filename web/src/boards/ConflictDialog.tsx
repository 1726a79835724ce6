import { useMessages } from "../i18n";
import type { Conflict } from "../saving/BoardSaver";
import { safeName } from "../saving/names";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { notify } from "../ui/notices";
import { useAttempt } from "../ui/useAttempt";
import type { OpenBoard } from "./OpenBoard";
import type { Workspace } from "./Workspace";

interface ConflictDialogProps {
  workspace: Workspace;
  board: OpenBoard;
  conflict: Conflict;
  onClose(): void;
}

/** No choice has the focus at first: the dialog can appear mid-keystroke. */
export function ConflictDialog({ workspace, board, conflict, onClose }: ConflictDialogProps) {
  const { t } = useMessages();
  const { attempt, busy, error } = useAttempt();
  const { saver } = board;
  const { name } = saver;

  const keep = (choice: "keepMine" | "keepTheirs", copyKey: string) => () =>
    void attempt(async () => {
      const copy = await saver[choice](t(copyKey, { name: safeName(name) }));
      notify(t("page.conflict-kept", { name: copy }), "success");
    });

  return (
    <Dialog title={t(`page.conflict-${conflict}-title`)} onClose={onClose}>
      <p>{t(`page.conflict-${conflict}`, { name })}</p>
      {error && (
        <p className="bw-error" role="alert">
          {error}
        </p>
      )}
      {conflict === "changed" ? (
        <div className="bw-dialog__actions">
          <Button disabled={busy} onClick={keep("keepTheirs", "page.my-copy-name")}>
            {t("page.keep-theirs")}
          </Button>
          <Button variant="primary" disabled={busy} onClick={keep("keepMine", "page.their-copy-name")}>
            {t("page.keep-mine")}
          </Button>
        </div>
      ) : (
        <div className="bw-dialog__actions">
          {!saver.hasEdits && <Button onClick={() => workspace.closeBoard()}>{t("page.close-board")}</Button>}
          <Button variant="primary" disabled={busy} onClick={() => void attempt(() => saver.saveAsNew(board.content))}>
            {t(conflict === "gone" ? "page.save-again" : "page.save-as-new")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
