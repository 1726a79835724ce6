import { useState, type FormEvent } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/useAttempt";
import type { Workspace } from "./Workspace";

export function RenameDialog({ workspace, name, onClose }: { workspace: Workspace; name: string; onClose(): void }) {
  const { t } = useMessages();
  const [typed, setTyped] = useState(name);
  const { attempt, busy, error } = useAttempt();
  const wanted = typed.trim();

  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (wanted === name || (await attempt(() => workspace.rename(name, wanted)))) onClose();
  };

  return (
    <Dialog title={t("page.rename-title")} onClose={onClose}>
      <form className="bw-form" onSubmit={(event) => void submit(event)}>
        <input
          className="bw-input"
          aria-label={t("page.board-name")}
          data-autofocus
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
        />
        {error && (
          <p className="bw-error" role="alert">
            {error}
          </p>
        )}
        <div className="bw-dialog__actions">
          <Button onClick={onClose}>{t("page.cancel")}</Button>
          <Button type="submit" variant="primary" disabled={busy || !wanted}>
            {t("page.rename")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
