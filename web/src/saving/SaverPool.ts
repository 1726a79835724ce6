import { proxy } from "../api";
import { BoardSaver } from "./BoardSaver";
import { DraftShelf, randomId } from "./DraftShelf";

interface PoolListener {
  onChange(saver: BoardSaver): void;
  onReplaced(saver: BoardSaver, content: string): void;
}

/** Every saver at work in this tab: the open board's, and those of boards that were left with edits still to save. */
export class SaverPool {
  private readonly shelf = new DraftShelf();
  private readonly unsaved = new Map<BoardSaver, string>();

  constructor(private readonly listener: PoolListener) {}

  create(name: string, version: string | null, unconfirmed: string[] = [], id = randomId()): BoardSaver {
    const saver: BoardSaver = new BoardSaver(
      {
        store: proxy,
        keepDraft: (draft) => this.shelf.keep(id, draft),
        dropDraft: () => this.shelf.drop(id),
        onReplaced: (content) => this.listener.onReplaced(saver, content),
        onChange: () => {
          if (saver.hasEdits) this.unsaved.set(saver, id);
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

  withEdits(name: string): BoardSaver | undefined {
    return [...this.unsaved.keys()].find((saver) => saver.isStored && saver.name === name);
  }

  /** Saves what closed tabs left behind, and whatever else is waiting. */
  async recover(boardsDir: string): Promise<void> {
    this.shelf.boardsDir = boardsDir;
    for (const draft of await this.shelf.adoptAbandoned()) {
      this.create(draft.name, draft.version, draft.unconfirmed, draft.id).edit(() => draft.content);
    }
    await this.flush();
  }

  async flush(): Promise<void> {
    await Promise.all([...this.unsaved.keys()].map((saver) => saver.flush()));
  }

  /** For a tab that is closing. Reports whether every edit will outlive it. */
  shelveAtOnce(): boolean {
    const kept = [...this.unsaved].map(([saver, id]) => {
      const draft = saver.draft();
      return !draft || this.shelf.keepAtOnce(id, draft);
    });
    return kept.every(Boolean);
  }
}
