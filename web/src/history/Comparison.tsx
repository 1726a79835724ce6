import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { Fragment, useState } from "react";
import { proxy, type Version } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { ElementRow } from "../panel/ElementRow";
import { PagedList, Section } from "../panel/Section";
import { Button, IconButton } from "../ui/Button";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { ErrorText } from "../ui/ErrorText";
import { focusCanvas } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { useAttempt } from "../ui/useAttempt";
import type { DiffChanges } from "../worker/protocol";
import { ChangeOverlay } from "./ChangeOverlay";
import { NameDialog } from "./NameDialog";
import { restore, revealGhost } from "./earlier";
import { KINDS, MarkGlyph } from "./marks";
import { useComparison } from "./useComparison";
import { useWording } from "./useWording";

interface Props {
  editor: ExcalidrawImperativeAPI;
  board: string;
  version: Version;
  /** The history has changed. */
  onChanged(): void;
  onBack(): void;
}

/** One version beside the live board. */
export function Comparison({ editor, board, version, onChanged, onBack }: Props) {
  const { content, notify } = useBoard();
  const { t } = useMessages();
  const wording = useWording();
  const { earlier, changes, error } = useComparison(editor, board, version.id);
  const restoring = useAttempt();
  const [dialog, setDialog] = useState<"name" | "delete" | null>(null);
  const close = () => setDialog(null);
  const naming = t(version.name ? "history.rename" : "history.name-version");
  const failure = restoring.error ?? error;

  const keepAndRestore = async () => {
    if (!earlier) return;
    await proxy.keepVersion(board, content(), { reason: "restore" });
    restore(editor, earlier);
    onChanged();
    notify(t("history.restored"), "success");
    focusCanvas();
  };

  return (
    <div className="panel-body history-comparison">
      <div className="panel-summary">
        <Button variant="quiet" className="history-back" autoFocus onClick={onBack}>
          <Icon path="m15 6-6 6 6 6" />
          {t("history.back")}
        </Button>
        <header>
          <div>
            <h2>{wording.title(version)}</h2>
            <p className="bw-muted">{wording.moment(version)}</p>
          </div>
          <IconButton icon="pencil" label={naming} onClick={() => setDialog("name")} />
          <IconButton icon="trash" label={t("history.delete-version")} onClick={() => setDialog("delete")} />
        </header>
        <Button icon="restore" disabled={!earlier || restoring.busy} onClick={() => void restoring.attempt(keepAndRestore)}>
          {t("history.restore")}
        </Button>
        <ErrorText>{failure}</ErrorText>
        {!changes && !error && <p className="bw-muted" role="status">{t("history.comparing")}</p>}
      </div>
      {earlier && changes && (
        <>
          <ChangeList changes={changes} onGhost={(id) => revealGhost(editor, earlier, id)} />
          <ChangeOverlay editor={editor} earlier={earlier} changes={changes} />
        </>
      )}
      {dialog === "name" && <NameDialog title={naming} name={version.name} onName={(name) => proxy.nameVersion(board, version.id, name).then(onChanged)} onClose={close} />}
      {dialog === "delete" && (
        <ConfirmDialog title={t("history.delete-version")} action={t("history.delete")} onConfirm={() => proxy.deleteVersion(board, version.id).then(onChanged)} onClose={close}>
          <p>{t("history.delete-warning", { name: wording.title(version), when: wording.moment(version) })}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function ChangeList({ changes, onGhost }: { changes: DiffChanges; onGhost(id: string): void }) {
  const { t } = useMessages();
  const groups = KINDS.map(([kind, heading, mark]) => ({ kind, heading, mark, items: changes[kind] ?? [] })).filter(({ items }) => items.length > 0);
  const count = groups.reduce((sum, { items }) => sum + items.length, 0);
  return (
    <Section title={t("history.changes")} count={count || undefined}>
      {count === 0 && <p className="bw-muted">{t("history.no-changes")}</p>}
      {groups.map(({ kind, heading, mark, items }) => (
        <Fragment key={kind}>
          <h4 data-mark={mark}>
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <MarkGlyph mark={mark} />
            </svg>
            {t(heading)}
          </h4>
          <PagedList items={items}>
            {({ id, message, from = "", to = "" }) =>
              kind === "rewired" ? (
                <ElementRow key={id} id={id} title={to} detail={t("history.was", { route: from })} />
              ) : (
                <ElementRow key={id} id={id} title={message} onOpen={kind === "removed" ? () => onGhost(id) : undefined} />
              )
            }
          </PagedList>
        </Fragment>
      ))}
    </Section>
  );
}
