import { BoardSaver, type Draft } from "./BoardSaver";
import { DraftShelf, randomId, type PlacedDraft } from "./DraftShelf";
import { folderStore } from "./folderStore";

interface PoolListener {
  onChange(saver: BoardSaver): void;
  onReplaced(saver: BoardSaver, content: string): void;
}

/** Every saver at work in this tab: the open board's, and those of boards that were left with edits still to save. */
export class SaverPool {
  private readonly shelf = new DraftShelf();
  private readonly unsaved = new Map<BoardSaver, { folder(): string; place(draft: Draft): PlacedDraft }>();
  private boardsDir = "";

  constructor(private readonly listener: PoolListener) {}

  create(name: string, version: string | null, unconfirmed: string[] = [], id = randomId()): BoardSaver {
    // A canvas shown before the proxy has answered belongs to the first folder that it names.
    let home = this.boardsDir;
    const folder = () => (home ||= this.boardsDir);
    const place = (draft: Draft) => ({ ...draft, id, boardsDir: folder() });
    const saver: BoardSaver = new BoardSaver(
      {
        store: folderStore(folder, () => this.boardsDir),
        keepDraft: (draft) => this.shelf.keep(place(draft)),
        dropDraft: () => this.shelf.drop(id),
        onReplaced: (content) => this.listener.onReplaced(saver, content),
        onChange: () => {
          if (saver.hasEdits) this.unsaved.set(saver, { folder, place });
          else this.unsaved.delete(saver);
          this.listener.onChange(saver);
        },
      },
      name,
      version,
      unconfirmed,
    );
    return saver;
  }

  /** The savers with edits for the folder that is being served. */
  waiting(): BoardSaver[] {
    return [...this.unsaved].filter(([, { folder }]) => folder() === this.boardsDir).map(([saver]) => saver);
  }

  withEdits(name: string): BoardSaver | undefined {
    return this.waiting().find((saver) => saver.isStored && saver.name === name);
  }

  /** Says which folder is being served. Edits for any other wait until theirs is served again. */
  serve(boardsDir: string): void {
    this.boardsDir = boardsDir;
  }

  /** Saves what closed tabs left behind, and whatever else is waiting. */
  async recover(): Promise<void> {
    for (const draft of await this.shelf.adoptAbandoned(this.boardsDir)) {
      this.create(draft.name, draft.version, draft.unconfirmed, draft.id).edit(() => draft.content);
    }
    await this.flush();
  }

  async flush(): Promise<void> {
    await Promise.all([...this.unsaved.keys()].map((saver) => saver.flush()));
  }

  /** For a tab that is closing. Reports whether every edit will outlive it. */
  shelveAtOnce(): boolean {
    const kept = [...this.unsaved].map(([saver, { place }]) => {
      const draft = saver.draft();
      return !draft || this.shelf.keepAtOnce(place(draft));
    });
    return kept.every(Boolean);
  }
}
