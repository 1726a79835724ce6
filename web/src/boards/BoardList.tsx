import { useEffect, useRef, useState } from "react";
import { explain, proxy, type BoardEntry, type TrashEntry } from "../api";
import { SyncState } from "../history/SyncState";
import { useMessages } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/useAttempt";
import { moveWithArrows } from "./moveWithArrows";
import { RenameDialog } from "./RenameDialog";
import { timeAgo } from "./timeAgo";
import type { Workspace } from "./Workspace";

interface BoardListProps {
  workspace: Workspace;
  current: string | null;
  folderRevision: number;
  onClose(): void;
}

export function BoardList({ workspace, current, folderRevision, onClose }: BoardListProps) {
  const { t, lang } = useMessages();
  const [query, setQuery] = useState("");
  const [renaming, setRenaming] = useState<string | null>(null);
  const [justDeleted, setJustDeleted] = useState<{ id: string; name: string } | null>(null);
  const { attempt, busy, error } = useAttempt();
  const folder = useFolder(`${folderRevision} ${busy} ${renaming}`);
  const search = useRef<HTMLInputElement>(null);

  const words = query.toLowerCase().split(/\s+/);
  const matches = ({ name }: { name: string }) => words.every((word) => name.toLowerCase().includes(word));
  const boards = folder.boards?.filter(matches);
  const trash = folder.trash.filter(matches);

  const leaveAfter = async (action: () => Promise<unknown>) => (await attempt(action)) && onClose();
  const open = (name: string) => void leaveAfter(() => workspace.open(name));
  // The pressed button disappears with its row, so the focus goes back to the search box.
  const changeRows = (action: () => Promise<unknown>) => void attempt(action).then(() => search.current?.focus());
  const remove = (name: string) => changeRows(async () => setJustDeleted({ name, id: await workspace.remove(name) }));
  const restore = (id: string) => changeRows(() => proxy.restoreBoard(id).then(() => setJustDeleted(null)));

  return (
    <>
      <Dialog title={t("page.boards")} onClose={onClose}>
        <div className="bw-boards" onKeyDown={moveWithArrows}>
          <div className="bw-boards__tools">
            <input
              ref={search}
              className="bw-input"
              data-autofocus
              data-arrow-stop
              aria-label={t("page.search-boards")}
              placeholder={t("page.search-boards")}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
              onKeyDown={(event) => event.key === "Enter" && boards?.[0] && open(boards[0].name)}
            />
            <Button variant="primary" icon="plus" disabled={busy} onClick={() => void leaveAfter(() => workspace.create(boards?.length ? "" : query))}>
              {t("page.new-board")}
            </Button>
          </div>
          {(error ?? folder.error) && (
            <p className="bw-error" role="alert">
              {error ?? folder.error}
            </p>
          )}
          <div className="bw-boards__scroll">
            {boards?.length === 0 && <p className="bw-boards__none bw-muted">{t(query ? "page.no-match" : "page.no-boards")}</p>}
            <ul aria-label={t("page.boards")}>
              {boards?.map(({ name, modified, sync }) => (
                <li key={name} className="bw-boards__row" aria-current={name === current}>
                  <button type="button" className="bw-boards__entry" data-arrow-stop onClick={() => open(name)}>
                    <strong>{name}</strong>
                    <small className="bw-muted">
                      {t("page.edited", { when: timeAgo(modified, lang) })}
                      {sync && <SyncState {...sync} />}
                    </small>
                  </button>
                  <IconButton icon="pencil" label={t("page.rename-board", { name })} onClick={() => setRenaming(name)} />
                  <IconButton icon="copy" label={t("page.duplicate-board", { name })} onClick={() => void attempt(() => workspace.duplicate(name))} />
                  <IconButton icon="trash" label={t("page.delete-board", { name })} onClick={() => remove(name)} />
                </li>
              ))}
            </ul>
            {trash.length > 0 && <Trash entries={trash} onRestore={restore} />}
          </div>
          {justDeleted && (
            <div className="bw-boards__undo" role="status">
              <p>{t("page.deleted", { name: justDeleted.name })}</p>
              <Button variant="quiet" icon="restore" onClick={() => restore(justDeleted.id)}>
                {t("page.undo")}
              </Button>
            </div>
          )}
        </div>
      </Dialog>
      {renaming !== null && <RenameDialog workspace={workspace} name={renaming} onClose={() => setRenaming(null)} />}
    </>
  );
}

function Trash({ entries, onRestore }: { entries: TrashEntry[]; onRestore(id: string): void }) {
  const { t, lang } = useMessages();
  return (
    <details>
      <summary className="bw-muted">{t("page.trash", { count: entries.length })}</summary>
      <ul>
        {entries.map(({ id, name, deleted }) => (
          <li key={id} className="bw-boards__row">
            <div className="bw-boards__entry">
              <strong>{name}</strong>
              <small className="bw-muted">{t("page.deleted-when", { when: timeAgo(deleted, lang) })}</small>
            </div>
            <Button variant="quiet" icon="restore" aria-label={t("page.restore-board", { name })} onClick={() => onRestore(id)}>
              {t("page.restore")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The boards and the trash, read again whenever `revision` changes. */
function useFolder(revision: string) {
  const [folder, setFolder] = useState<{ boards?: BoardEntry[]; trash: TrashEntry[]; error?: string }>({ trash: [] });
  useEffect(() => {
    let wanted = true;
    Promise.all([proxy.boards(), proxy.trash()]).then(
      ([boards, trash]) => wanted && setFolder({ boards, trash }),
      (error: unknown) => wanted && setFolder((known) => ({ ...known, error: explain(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [revision]);
  return folder;
}
