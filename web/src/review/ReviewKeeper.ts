import { createStore, del, set, values } from "idb-keyval";
import { explain, hasStatus, isOffline, proxy } from "../api";
import { randomId } from "../saving/DraftShelf";
import type { ModelFile, ReviewSummary, ReviewTurn } from "../worker/protocol";
import { reviewProxy } from "./api";
import { markWaiting } from "./waiting";

export type Keeping = { kind: "stored" | "waiting" | "conflict" } | { kind: "failed"; cause: string };

/** A review's latest turn, and the stored version that it follows from. */
export interface Copy {
  summary: ReviewSummary;
  state: string;
  files: ModelFile[];
  /** Empty if nothing is stored yet. */
  version: string;
  folder: string;
  /** It holds answers that are not stored. */
  answered: boolean;
  /** States that were sent with no reply, and so may have been stored. */
  unconfirmed: string[];
  /** One address can serve different projects on different days. */
  boardsDir: string;
}

const RETRY_MS = 2000;
const LOCK = "boardwise.review.";
const shelf = createStore("boardwise-reviews", "waiting");
const ignore = () => undefined;

/** Stores one review's turns. What the proxy cannot take now waits in the browser, past the closing of the tab. */
export class ReviewKeeper {
  /** Those of this tab with a turn that is not stored. */
  static readonly unstored = new Set<ReviewKeeper>();
  status: Keeping = { kind: "stored" };
  onChange: () => void = ignore;
  private queue = Promise.resolve();
  private retry?: number;
  private unlock?: () => void;

  constructor(
    public copy: Copy,
    private readonly key = randomId(),
  ) {}

  /** Takes over what closed tabs left waiting for this folder, and tries to store it. */
  static async adoptAbandoned(boardsDir: string): Promise<void> {
    const adopt = async () => {
      const held = new Set((await navigator.locks?.query())?.held?.map(({ name }) => name));
      for (const { key } of ReviewKeeper.unstored) held.add(LOCK + key);
      const left = (await values<{ key: string; copy: Copy }>(shelf).catch(ignore)) ?? [];
      for (const { key, copy } of left) if (copy.boardsDir === boardsDir && !held.has(LOCK + key)) await new ReviewKeeper(copy, key).flush();
    };
    await (navigator.locks ? navigator.locks.request("boardwise.adopt-reviews", adopt) : adopt());
  }

  /** Resolves once the turn is stored, or is safe in the browser. */
  keep({ state, files }: ReviewTurn, summary: ReviewSummary, answered: boolean): Promise<void> {
    return this.inTurn(() => {
      this.copy = { ...this.copy, summary, state, files: files ?? [], answered: answered || this.copy.answered };
      return this.send();
    });
  }

  flush(): Promise<void> {
    return this.inTurn(() => this.send());
  }

  /** Settles a conflict by storing this copy as a review of its own. */
  keepApart(id: string): Promise<void> {
    return this.inTurn(() => {
      const { summary, state, files } = this.copy;
      const renamed = (text: string) => text.replaceAll(summary.id, id);
      const moved = files.map(({ path, content }) => ({ path, content: renamed(content) }));
      this.copy = { ...this.copy, summary: { ...summary, id }, state: renamed(state), files: moved, version: "" };
      return this.send();
    });
  }

  /** Settles a conflict by giving this copy up. */
  discard(): Promise<void> {
    return this.inTurn(() => this.unshelve());
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work));
  }

  private async send(): Promise<void> {
    window.clearTimeout(this.retry);
    const afterGap = this.status.kind === "waiting";
    const { state, unconfirmed, boardsDir } = this.copy;
    this.copy = { ...this.copy, unconfirmed: [...new Set([...unconfirmed, state])] };
    await this.shelve();
    try {
      if (afterGap && boardsDir && (await proxy.settings()).boardsDir !== boardsDir) return this.wait();
      const stored = await this.write();
      this.copy = { ...this.copy, ...stored, answered: false, unconfirmed: [] };
      await this.unshelve();
      this.report({ kind: "stored" });
    } catch (error) {
      if (isOffline(error)) return this.wait();
      if (!hasStatus(error, 412)) return this.report({ kind: "failed", cause: explain(error) });
      if (!this.copy.answered) await this.unshelve();
      this.report({ kind: "conflict" });
    }
  }

  private async write() {
    const { summary, files, version, unconfirmed } = this.copy;
    try {
      return await reviewProxy.write(summary.id, files, version);
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
      const stored = await reviewProxy.read(summary.id).catch((cause: unknown) => (hasStatus(cause, 404) ? undefined : Promise.reject(cause)));
      // Nobody else's answers are at stake if the folder is gone, or holds a write of ours whose reply was lost.
      if (stored && !unconfirmed.includes(stored.state)) throw error;
      return reviewProxy.write(summary.id, files, stored?.version ?? "");
    }
  }

  private wait(): void {
    this.retry = window.setTimeout(() => void this.flush(), RETRY_MS);
    this.report({ kind: "waiting" });
  }

  private report(status: Keeping): void {
    this.status = status;
    this.onChange();
  }

  private async shelve(): Promise<void> {
    if (!ReviewKeeper.unstored.has(this)) {
      ReviewKeeper.unstored.add(this);
      // The lock tells other tabs that this copy is not abandoned.
      const stored = new Promise<void>((resolve) => (this.unlock = resolve));
      void navigator.locks?.request(LOCK + this.key, () => stored);
    }
    markWaiting(this.key, true);
    await set(this.key, { key: this.key, copy: this.copy }, shelf).catch(ignore);
  }

  private async unshelve(): Promise<void> {
    await del(this.key, shelf).catch(ignore);
    markWaiting(this.key, false);
    ReviewKeeper.unstored.delete(this);
    this.unlock?.();
  }
}
