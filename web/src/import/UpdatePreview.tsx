import { useCallback, useState, useSyncExternalStore } from "react";
import { useMessages } from "../i18n";
import { enterPanel, SIDEBAR } from "../panel/sidebar";
import { Button } from "../ui/Button";
import type { ReportConflict, ReportRevision } from "../worker/protocol";
import { bringIntoView, marksOf, type Mark } from "./marks";
import type { PendingUpdate } from "./PendingUpdate";
import { Revisions } from "./Revisions";
import { UpdateOutlines } from "./UpdateOutlines";

/** What a new version of a document would do to the board, for the analyst to decide on. */
export function UpdatePreview({ pending }: { pending: PendingUpdate }) {
  const { t } = useMessages();
  const { result, takeNew, stale } = useSyncExternalStore(pending.subscribe, pending.getView);
  const [chosen, setChosen] = useState<string>();
  if (!result.report?.update) return null;
  const { editor } = pending;
  const { source: file, update } = result.report;
  const marks = marksOf(editor, result);

  const show = (mark: Mark) => {
    setChosen(mark.element.id);
    bringIntoView(editor, [mark]);
  };
  const row = (revision: ReportRevision | ReportConflict, key: number) => {
    const mark = marks.get(revision.element);
    return (
      <li key={"id" in revision ? revision.id : key}>
        {mark ? (
          <button type="button" className="panel-row" aria-current={revision.element === chosen} onClick={() => show(mark)}>
            {revision.message}
          </button>
        ) : (
          <div className="panel-row">{revision.message}</div>
        )}
        {"id" in revision && <Choices conflict={revision} takeNew={takeNew.includes(revision.id)} pending={pending} />}
      </li>
    );
  };

  return (
    <>
      <UpdateOutlines editor={editor} marks={[...marks.values()]} chosen={chosen} />
      <div className="panel-body" aria-busy={stale}>
        <div className="panel-summary">
          <div>
            <h2>{t("reimport.title")}</h2>
            <p className="bw-muted">{update.previous && update.previous !== file ? t("reimport.previous", { file, previous: update.previous }) : file}</p>
          </div>
          <p className="panel-note">{t(update.blind ? "reimport.blind" : "reimport.hint")}</p>
        </div>
        <Revisions update={update} row={row} />
      </div>
      <div className="update-actions">
        <Button variant="primary" disabled={stale} onClick={() => pending.update()}>
          {t("reimport.update")}
        </Button>
        <Button onClick={() => pending.cancel()}>{t("workbench.cancel")}</Button>
        <Button variant="quiet" onClick={() => pending.addCopy()}>
          {t("reimport.copy")}
        </Button>
      </div>
    </>
  );
}

function Choices({ conflict, takeNew, pending }: { conflict: ReportConflict; takeNew: boolean; pending: PendingUpdate }) {
  return (
    <div className="update-choices" role="radiogroup" aria-label={conflict.message}>
      {[false, true].map((side) => (
        <label key={String(side)} className="panel-option">
          <input type="radio" name={conflict.id} checked={side === takeNew} onChange={() => pending.choose(conflict.id, side)} />
          {side ? conflict.document : conflict.board}
        </label>
      ))}
    </div>
  );
}

/** Leads back to a preview whose tab was left. */
export function UpdateReminder({ pending }: { pending: PendingUpdate }) {
  const { t } = useMessages();
  const { editor } = pending;
  const inView = useSyncExternalStore(
    useCallback((listener: () => void) => editor.onChange(listener), [editor]),
    () => editor.getAppState().openSidebar?.name === SIDEBAR && editor.getAppState().openSidebar?.tab === "import",
  );
  if (inView) return null;
  return (
    <div className="import-card import-card--progress">
      <span>{t("reimport.waiting", { file: pending.getView().result.report?.source ?? "" })}</span>
      <Button variant="primary" onClick={() => void enterPanel(editor, "import")}>
        {t("reimport.review")}
      </Button>
      <Button onClick={() => pending.cancel()}>{t("workbench.cancel")}</Button>
    </div>
  );
}
