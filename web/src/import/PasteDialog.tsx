import { useState } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  initialText: string;
  onImport: (text: string) => void;
  onClose: (text: string) => void;
}

export function PasteDialog({ initialText, onImport, onClose }: Props) {
  const { t } = useMessages();
  const [text, setText] = useState(initialText);
  const empty = text.trim() === "";
  return (
    <Dialog title={t("workbench.paste-title")} onClose={() => onClose(text)}>
      <p className="bw-muted">{t("workbench.paste-hint")}</p>
      <textarea
        className="bw-input import-text"
        data-autofocus
        aria-label={t("workbench.paste-label")}
        placeholder={t("workbench.paste-example")}
        rows={10}
        value={text}
        onFocus={(event) => event.target.value === initialText && event.target.select()}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && !empty && onImport(text)}
      />
      <div className="bw-dialog__actions">
        <Button onClick={() => onClose(text)}>{t("workbench.cancel")}</Button>
        <Button variant="primary" disabled={empty} onClick={() => onImport(text)}>
          {t("workbench.draw-process")}
        </Button>
      </div>
    </Dialog>
  );
}
