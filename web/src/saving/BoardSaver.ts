import { explain, hasStatus, isOffline, type StoredBoard } from "../api";
import { parseBoard } from "./boardFile";
import { createUnderFreeName, type BoardStore } from "./names";

/** What happened to the file behind the page's back. */
export type Conflict = "changed" | "gone" | "damaged";

export type SaveState = { kind: "saved" | "saving" | "offline" } | { kind: "failed"; cause: string } | { kind: "conflict"; conflict: Conflict };

/** Edits that have not reached the disk, with all that is needed to save them later. */
export interface Draft {
  name: string;
  /** The version that the edits replace; null if the board is still to be created. */
  version: string | null;
  content: string;
  /** Fingerprints of saves that got no answer, and so may be what is on disk. */
  unconfirmed: string[];
}

export interface SaverHost {
  store: BoardStore;
  keepDraft(draft: Draft): Promise<void>;
  dropDraft(): Promise<void>;
  /** The state or the name has changed. */
  onChange(): void;
  /** The file has changed and there are no edits to lose: this content is to be shown. */
  onReplaced(content: string): void;
}

const quietMs = 400;
const longestWaitMs = 5000;
const retryMs = { offline: 2000, failed: 10_000 };

/** Keeps one board's file in step with its edits. It never writes to any other board, nor over a version it has not seen. */
export class BoardSaver {
  state: SaveState = { kind: "saved" };
  private pending: (() => string) | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly host: SaverHost,
    public name: string,
    private version: string | null,
    private unconfirmed: string[] = [],
  ) {}

  get hasEdits(): boolean {
    return this.pending !== null;
  }

  get isStored(): boolean {
    return this.version !== null;
  }

  draft(): Draft | null {
    return this.pending && { name: this.name, version: this.version, content: this.pending(), unconfirmed: this.unconfirmed };
  }

  /** Notes an edit. `read` is called only when the content is needed, since that is slow on a large board. */
  edit(read: () => string): void {
    if (this.closed) return;
    let content: string | undefined;
    const first = !this.hasEdits;
    this.pending = () => (content ??= read());
    if (first) this.enter(this.state.kind === "saved" ? { kind: "saving" } : this.state);
    this.flushIn(quietMs);
    this.deadline ??= setTimeout(() => void this.flush(), longestWaitMs);
  }

  /** Saves now. It never rejects: the outcome is in `state`. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    return this.inTurn(() => this.save());
  }

  /** Looks at the file again, unless `version` is the one already held. */
  async checkDisk(version?: string): Promise<void> {
    await this.inTurn(async () => {
      if (this.closed || !this.isStored || (version === this.version && this.state.kind !== "conflict")) return;
      // A failed look changes nothing: the next save is still checked against the version.
      await this.reconcile().catch(() => undefined);
    });
    await this.flush();
  }

  /** Runs `move` between saves, and from then on saves under the new name. */
  rename(to: string, move: (from: string) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      await move(this.name);
      this.name = to;
      this.host.onChange();
    });
  }

  /** Runs `remove` between saves, and never saves again. */
  close<T>(remove: () => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const result = await remove();
      this.closed = true;
      this.pending = null;
      await this.settle();
      return result;
    });
  }

  /** Settles a conflict by moving the disk's version to a board of its own, whose name is returned. */
  async keepMine(copyName: string): Promise<string> {
    const kept = await this.inTurn(async () => {
      const disk = await this.host.store.readBoard(this.name);
      const copy = await createUnderFreeName(this.host.store, copyName, disk.content);
      this.version = disk.version;
      this.enter({ kind: "saving" });
      return copy.name;
    });
    await this.flush();
    return kept;
  }

  /** Settles a conflict by moving the edits to a board of their own, whose name is returned. */
  keepTheirs(copyName: string): Promise<string> {
    return this.inTurn(async () => {
      const edits = this.pending;
      if (!edits) return this.name;
      const copy = await createUnderFreeName(this.host.store, copyName, edits());
      if (this.pending === edits) this.pending = null;
      await this.reconcile();
      return copy.name;
    });
  }

  /** Leaves the old file, if there is one, as it is, and carries on in a new one. */
  async saveAsNew(read: () => string): Promise<void> {
    await this.inTurn(async () => {
      this.version = null;
      this.enter({ kind: "saving" });
      this.edit(read);
    });
    await this.flush();
  }

  private async save(): Promise<void> {
    const edits = this.pending;
    if (!edits) return;
    if (this.state.kind !== "conflict") {
      try {
        await this.write(edits);
      } catch (error) {
        const offline = isOffline(error);
        this.enter(offline ? { kind: "offline" } : { kind: "failed", cause: explain(error) });
        this.flushIn(offline ? retryMs.offline : retryMs.failed);
      }
    }
    const draft = this.state.kind === "saving" ? null : this.draft();
    if (draft) await this.host.keepDraft(draft);
  }

  private async write(edits: () => string): Promise<void> {
    const content = edits();
    if (this.version === null) {
      ({ name: this.name, version: this.version } = await createUnderFreeName(this.host.store, this.name, content));
    } else {
      const replaced = this.version;
      this.unconfirmed = [...new Set([...this.unconfirmed, fingerprint(content)])];
      try {
        this.version = await this.host.store.writeBoard(this.name, content, replaced);
      } catch (error) {
        if (!hasStatus(error, 412) && !hasStatus(error, 404)) throw error;
        await this.reconcile();
        if (this.state.kind === "conflict") return;
        if (this.version === replaced) throw error;
        return this.write(edits);
      }
    }
    this.unconfirmed = [];
    if (this.pending === edits) this.pending = null;
    await this.settle();
  }

  private async reconcile(): Promise<void> {
    let disk: StoredBoard;
    try {
      disk = await this.host.store.readBoard(this.name, this.version);
    } catch (error) {
      if (hasStatus(error, 404)) return this.enter({ kind: "conflict", conflict: "gone" });
      throw error;
    }
    const ours = disk.version === this.version || (this.hasEdits && this.unconfirmed.includes(fingerprint(disk.content)));
    if (!ours) {
      if (typeof parseBoard(disk.content) === "string") return this.enter({ kind: "conflict", conflict: "damaged" });
      if (this.hasEdits) return this.enter({ kind: "conflict", conflict: "changed" });
      this.unconfirmed = [];
      this.host.onReplaced(disk.content);
    }
    this.version = disk.version;
    await this.settle();
  }

  private async settle(): Promise<void> {
    if (!this.hasEdits) await this.host.dropDraft();
    this.enter({ kind: this.hasEdits ? "saving" : "saved" });
  }

  private enter(state: SaveState): void {
    this.state = state;
    this.host.onChange();
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), ms);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

/** FNV-1a, since crypto.subtle is missing on plain HTTP away from localhost. */
function fingerprint(content: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) hash = Math.imul(hash ^ content.charCodeAt(i), 0x01000193);
  return `${content.length}:${hash >>> 0}`;
}
