import type { FormEvent, ReactNode } from "react";
import { createPortal } from "react-dom";
import { useMessages } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { ErrorText } from "./ErrorText";
import { useAttempt } from "./useAttempt";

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
        <ErrorText>{error}</ErrorText>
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
