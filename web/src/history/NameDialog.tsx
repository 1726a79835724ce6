import { useState } from "react";
import { useMessages } from "../i18n";
import { ConfirmDialog } from "../ui/ConfirmDialog";

interface Props {
  title: string;
  name?: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, name = "", onName, onClose }: Props) {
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
