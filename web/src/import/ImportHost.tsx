import { useMemo, useRef, useState, type ReactNode } from "react";
import { useBoard } from "../boards/BoardContext";
import { isDrawingInText } from "../boards/sceneFile";
import { useMessages } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useTheme } from "../ui/preferences";
import "./import.css";
import { PasteDialog } from "./PasteDialog";
import { UpdateReminder } from "./UpdatePreview";
import { useDocumentDrop } from "./useDocumentDrop";
import { ImportContext, type ImportActions } from "./useImport";
import type { ImportJob, useImporter } from "./useImporter";
import { usePasteOffer } from "./usePasteOffer";

/** Every way of starting an import (drop, pick, paste), and what is shown while one runs. */
export function ImportHost({ importer, children }: { importer: ReturnType<typeof useImporter>; children: ReactNode }) {
  const { t } = useMessages();
  const theme = useTheme();
  const { importFiles, importAsProcess, job, pending, refusals, dismissRefusals } = importer;
  const picker = useRef<HTMLInputElement>(null);
  // The text outlives the dialog, so that one which was refused can be corrected.
  const [draft, setDraft] = useState({ open: false, text: "" });
  const { openFile } = useBoard();
  const takeFiles = async (files: readonly File[]) => {
    const documents: File[] = [];
    for (const file of files) {
      if (await isDrawingInText(file)) await openFile(file);
      else documents.push(file);
    }
    if (documents.length > 0) await importFiles(documents);
  };
  const hovering = useDocumentDrop((files) => void takeFiles(files));
  const offer = usePasteOffer((files) => void takeFiles(files));

  const actions = useMemo<ImportActions>(
    () => ({
      pickDocument: () => picker.current?.click(),
      pasteText: () => setDraft(({ text }) => ({ open: true, text })),
      importFile: (file) => void importFiles([file]),
      importAsProcess,
      pending,
    }),
    [importFiles, importAsProcess, pending],
  );
  const importText = (text: string, replaced?: ReadonlySet<string>) =>
    void importFiles([new File([text], `${t("workbench.pasted-name")}.txt`)], { replaced });

  return (
    <ImportContext.Provider value={actions}>
      {children}
      <input
        ref={picker}
        type="file"
        data-testid="document-picker"
        multiple
        hidden
        onChange={({ target }) => {
          void takeFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <div className={`excalidraw theme--${theme} import-layer`}>
        {hovering && (
          <div className="import-drop">
            <div>
              <Icon name="document" />
              <strong>{t("workbench.drop-title")}</strong>
              <span className="bw-muted">{t("workbench.drop-hint")}</span>
            </div>
          </div>
        )}
        <div role="status">
          {job && <Progress job={job} />}
          {pending && !offer && <UpdateReminder pending={pending} />}
          {offer && !job && (
            <div className="import-card">
              <span>{t("workbench.paste-offer")}</span>
              <Button
                variant="primary"
                onClick={() => {
                  importText(offer.text, offer.pastedIds());
                  offer.dismiss();
                }}
              >
                {t("workbench.draw-process")}
              </Button>
              <IconButton icon="close" label={t("workbench.keep-text")} onClick={offer.dismiss} />
            </div>
          )}
        </div>
      </div>
      {draft.open && (
        <PasteDialog
          initialText={draft.text}
          onClose={(text) => setDraft({ open: false, text })}
          onImport={(text) => {
            setDraft({ open: false, text });
            importText(text);
          }}
        />
      )}
      {refusals.length > 0 && (
        <Dialog title={t("workbench.refused")} onClose={dismissRefusals}>
          {refusals.map((refusal, i) => (
            <p key={i} role="alert">
              {refusal}
            </p>
          ))}
          <div className="bw-dialog__actions">
            <Button variant="primary" data-autofocus onClick={dismissRefusals}>
              {t("workbench.understood")}
            </Button>
          </div>
        </Dialog>
      )}
    </ImportContext.Provider>
  );
}

function Progress({ job: { file, progress, cancel } }: { job: ImportJob }) {
  const { t } = useMessages();
  const label = t("workbench.importing", { file });
  return (
    <div className="import-card import-card--progress">
      <div>
        <span>{label}</span>
        {progress?.stage === "language" && <span className="bw-muted">{t("workbench.loading-pack")}</span>}
        <progress aria-label={label} max={progress?.total || undefined} value={progress?.total ? progress.done : undefined} />
      </div>
      <Button onClick={cancel}>{t("workbench.cancel")}</Button>
    </div>
  );
}
