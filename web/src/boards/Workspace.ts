import { explain, proxy, type Settings } from "../api";
import { currentMessages, type Translate } from "../i18n";
import { emptyBoard, formatBoard, parseBoard, type BoardFile, type FileElement } from "../saving/boardFile";
import type { BoardSaver, SaveState } from "../saving/BoardSaver";
import { createUnderFreeName, safeName } from "../saving/names";
import { SaverPool } from "../saving/SaverPool";
import { notify, withdraw } from "../ui/notices";
import type { SceneDelta } from "../worker/protocol";
import { boardInAddress, showInAddress } from "./address";
import { detachBoard } from "./copies";
import { OpenBoard } from "./OpenBoard";

export interface WorkspaceView {
  board: OpenBoard | null;
  api: OpenBoard["api"];
  /** Null while the canvas is blank and no file stands behind it. */
  name: string | null;
  saveState: SaveState;
  settings: Settings | null;
  /** Why the board in the address could not be opened. */
  problem: string | null;
  /** Goes up whenever the boards folder changes. */
  folderRevision: number;
}

const t: Translate = (key, args) => currentMessages().t(key, args);

/** Which board is open, and everything that can be done to boards. Failures are thrown, worded for people. */
export class Workspace {
  private view: WorkspaceView = { board: null, api: null, name: null, saveState: { kind: "saved" }, settings: null, problem: null, folderRevision: 0 };
  private readonly listeners = new Set<() => void>();
  private latestRequest = 0;
  readonly savers = new SaverPool({
    onChange: (saver) => this.saverChanged(saver),
    onReplaced: (saver, content) => {
      if (saver === this.view.board?.saver) this.view.board.replace(readable(saver.name, content));
    },
  });

  readonly getView = (): WorkspaceView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Opens the board in the address, else a new one that could not be stored yet, else the newest, else a blank canvas. */
  async followAddress(): Promise<void> {
    try {
      if (!this.view.settings) await this.recover();
      if (boardInAddress() === null && this.showDraft(this.savers.waiting().find((saver) => !saver.isStored), "replace")) return;
      const name = boardInAddress() ?? (await proxy.boards())[0]?.name;
      if (name === undefined) this.showBlank();
      else await this.open(name, "replace");
    } catch (error) {
      this.showBlank();
      this.update({ problem: explain(error) });
    }
  }

  /** Catches up after a time without news from the proxy. */
  async catchUp(): Promise<void> {
    // If the proxy has gone again, the next connection brings another call.
    await this.recover().catch(() => undefined);
    const { name, board } = this.view;
    if (name !== null && !board?.saver.hasEdits) this.showDraft(this.savers.withEdits(name), "replace");
    await this.diskChanged(name);
  }

  async diskChanged(name: string | null, version?: string): Promise<void> {
    this.update({ folderRevision: this.view.folderRevision + 1 });
    if (name === this.view.name) await this.view.board?.saver.checkDisk(version);
  }

  async open(name: string, history: "push" | "replace" = "push"): Promise<void> {
    const request = ++this.latestRequest;
    if (name === this.view.name || this.showDraft(this.savers.withEdits(name), history)) return;
    const { folderRevision } = this.view;
    const { content, version } = await proxy.readBoard(name);
    if (request !== this.latestRequest) return;
    const { saver } = this.show(this.savers.create(name, version), readable(name, content), history);
    // News of this board that came while it was being read found it not yet open.
    if (folderRevision !== this.view.folderRevision) void saver.checkDisk();
  }

  /** Makes a board and opens it. With the proxy gone, it waits in the browser like any other edit. */
  async create(title: string, content = emptyBoard): Promise<OpenBoard> {
    const file = readable(title, content);
    const saver = this.savers.create(safeName(title) || t("page.untitled"), null);
    saver.edit(() => content);
    await saver.flush();
    return this.show(saver, file, "push");
  }

  async rename(name: string, to: string): Promise<void> {
    const saver = this.saverOf(name);
    await saver?.flush();
    const move = (from: string) => proxy.renameBoard(from, to);
    await (saver ? saver.rename(to, move) : move(name));
  }

  async duplicate(name: string): Promise<void> {
    const content = this.saverOf(name)?.draft()?.content ?? (await proxy.readBoard(name)).content;
    const detached = detachBoard(readable(name, content));
    await createUnderFreeName(proxy, t("page.copy-name", { name: safeName(name) }), detached ? formatBoard(detached) : content);
  }

  /**
   * Changes elements of a board that was open a moment ago: as one undo step if it is open now, else in its file.
   * `work` is asked again if the board is edited, left or opened while it works. The result saves the change.
   */
  async amend(board: OpenBoard, work: (elements: readonly FileElement[], content: string) => Promise<SceneDelta>): Promise<BoardSaver> {
    for (;;) {
      const { name } = board.saver;
      const shown = this.view.board;
      if (shown && name === this.view.name) {
        const editor = await shown.ready;
        const content = shown.content();
        const delta = await work(shown.elements(), content);
        if (!editor || shown !== this.view.board || content !== shown.content()) continue;
        shown.amend(delta);
        return shown.saver;
      }
      const waiting = this.savers.withEdits(name);
      const { content, version } = waiting?.draft() ?? (await proxy.readBoard(name));
      const file = readable(name, content);
      const changed = new Map((((await work(file.elements, content)).changed ?? []) as FileElement[]).map((element) => [element.id, element]));
      if (shown !== this.view.board) continue;
      const saver = waiting ?? this.savers.create(name, version);
      saver.edit(() => formatBoard({ ...file, elements: file.elements.map((element) => changed.get(element.id) ?? element) }));
      return saver;
    }
  }

  /** Moves a board to the trash, with its last edits, and returns its id there. */
  async remove(name: string): Promise<string> {
    const saver = this.saverOf(name);
    await saver?.flush();
    if (saver?.hasEdits) throw new Error(t("page.delete-unsaved", { name }));
    const remove = () => proxy.deleteBoard(name);
    const { id } = await (saver ? saver.close(remove) : remove());
    if (name === this.view.name) this.closeBoard();
    return id;
  }

  closeBoard(): void {
    showInAddress(null, "replace");
    this.showBlank();
  }

  dismissProblem(): void {
    this.update({ problem: null });
  }

  private async recover(): Promise<void> {
    const settings = await proxy.settings();
    const earlier = this.view.settings;
    if (JSON.stringify(settings) !== JSON.stringify(earlier)) this.update({ settings });
    const waiting = this.savers.waiting().map(({ name }) => name);
    this.savers.serve(settings.boardsDir);
    if (earlier && earlier.boardsDir !== settings.boardsDir) {
      this.closeBoard();
      notify(t("page-saving.other-folder", { folder: settings.boardsDir }));
      for (const name of waiting) notify(t("page-saving.waits-for-folder", { name, folder: earlier.boardsDir }), "error");
    }
    await this.savers.recover();
  }

  private saverOf(name: string): BoardSaver | undefined {
    return name === this.view.name ? this.view.board?.saver : this.savers.withEdits(name);
  }

  /** Opens a board as it was left, if its last edits have not reached the disk. */
  private showDraft(saver: BoardSaver | undefined, history: "push" | "replace"): boolean {
    const draft = saver?.draft();
    if (saver && draft) this.show(saver, readable(saver.name, draft.content), history);
    return !!draft;
  }

  private showBlank(): void {
    const name = t("page.untitled");
    this.show(this.savers.create(name, null), readable(name, emptyBoard), "replace");
  }

  private show(saver: BoardSaver, file: BoardFile, history: "push" | "replace"): OpenBoard {
    this.latestRequest++;
    this.view.board?.leave();
    const board = new OpenBoard(saver, file);
    if (saver.isStored || saver.hasEdits) showInAddress(saver.isStored ? saver.name : null, history);
    this.update({ board, api: null, problem: null, ...statusOf(saver) });
    void board.ready.then((api) => board === this.view.board && this.update({ api }));
    return board;
  }

  private saverChanged(saver: BoardSaver): void {
    if (!saver.hasEdits) withdraw(saver);
    if (saver === this.view.board?.saver) {
      if (saver.isStored || saver.hasEdits) showInAddress(saver.isStored ? saver.name : null, "replace");
      this.update(statusOf(saver));
    } else if (saver.state.kind === "conflict" && saver.hasEdits && saver.name !== boardInAddress()) {
      notify(t("page.conflict-elsewhere", { name: saver.name }), "error", { label: t("page.open"), run: () => this.open(saver.name) }, saver);
    } else if (saver.state.kind === "failed" && this.view.board) {
      notify(t("page.failed-elsewhere", { name: saver.name, cause: saver.state.cause }), "error", undefined, saver);
    }
    // A closed tab's edits to the open board come up for a choice as soon as this tab's own are safe.
    const rival = saver.name === this.view.name && !this.view.board?.saver.hasEdits && this.savers.withEdits(saver.name);
    if (rival && rival.state.kind === "conflict") this.showDraft(rival, "replace");
  }

  private update(change: Partial<WorkspaceView>): void {
    this.view = { ...this.view, ...change };
    this.listeners.forEach((listener) => listener());
  }
}

function statusOf(saver: BoardSaver): Pick<WorkspaceView, "name" | "saveState"> {
  return { name: saver.isStored || saver.hasEdits ? saver.name : null, saveState: saver.state };
}

function readable(name: string, content: string): BoardFile {
  const file = parseBoard(content);
  if (typeof file === "string") throw new Error(t(file, { file: `${name}.excalidraw` }));
  return file;
}
