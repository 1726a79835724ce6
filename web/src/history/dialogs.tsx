import { useState, type FormEvent, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/useAttempt";

interface ConfirmProps {
  title: string;
  action: string;
  ready?: boolean;
  children: ReactNode;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

/** Stays open, with the reason, if the action fails. */
export function ConfirmDialog({ title, action, ready = true, children, onConfirm, onClose }: ConfirmProps) {
  const { t } = useMessages();
  const { attempt, busy, error } = useAttempt();
  const submit = async (event: FormEvent) => {
    event.preventDefault();
    if (await attempt(onConfirm)) onClose();
  };
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <form className="bw-form" onSubmit={(event) => void submit(event)}>
        {children}
        {error && (
          <p className="bw-error" role="alert">
            {error}
          </p>
        )}
        <div className="bw-dialog__actions">
          <Button onClick={onClose}>{t("page.cancel")}</Button>
          <Button type="submit" variant="primary" disabled={busy || !ready}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>,
    document.body,
  );
}

interface NameProps {
  title: string;
  name?: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, name = "", onName, onClose }: NameProps) {
  const { t } = useMessages();
  const [typed, setTyped] = useState(name);
  return (
    <ConfirmDialog title={title} action={t("history.confirm")} ready={typed.trim() !== ""} onConfirm={() => onName(typed)} onClose={onClose}>
      <input
        className="bw-input"
        aria-label={t("history.name")}
        placeholder={t("history.name-example")}
        data-autofocus
        value={typed}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
      />
      <p className="bw-muted">{t("history.save-hint")}</p>
    </ConfirmDialog>
  );
}
