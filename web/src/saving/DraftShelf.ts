import { createStore, del, set, values } from "idb-keyval";
import type { Draft } from "./BoardSaver";

export interface PlacedDraft extends Draft {
  id: string;
  /** One address can serve different projects on different days. Empty if the proxy never said. */
  boardsDir: string;
}

interface ShelvedDraft extends PlacedDraft {
  tab: string;
}

const keyPrefix = "boardwise.draft.";
const lockPrefix = "boardwise.tab.";

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Where unsaved edits wait in the browser. IndexedDB has the room, but a closing tab cannot wait for it, so the
 * last edits go to localStorage. Each tab holds a lock while it lives, which tells whose drafts are abandoned.
 */
export class DraftShelf {
  private readonly tab = randomId();
  private readonly database = createStore("boardwise-drafts", "drafts");
  private readonly shelved = new Map<string, string>();

  constructor() {
    void navigator.locks?.request(lockPrefix + this.tab, () => new Promise(() => undefined));
  }

  async keep(draft: PlacedDraft): Promise<void> {
    const { id } = draft;
    try {
      const earlier = localStorage.getItem(keyPrefix + id);
      await set(id, this.label(draft), this.database);
      this.shelved.set(id, draft.content);
      if (localStorage.getItem(keyPrefix + id) === earlier) localStorage.removeItem(keyPrefix + id);
    } catch {
      this.keepAtOnce(draft);
    }
  }

  /** Reports whether the draft will outlive the tab. */
  keepAtOnce(draft: PlacedDraft): boolean {
    try {
      localStorage.setItem(keyPrefix + draft.id, JSON.stringify(this.label(draft)));
      return true;
    } catch {
      return this.shelved.get(draft.id) === draft.content;
    }
  }

  async drop(id: string): Promise<void> {
    try {
      localStorage.removeItem(keyPrefix + id);
      if (this.shelved.delete(id)) await del(id, this.database);
    } catch {
      // With storage blocked, nothing was kept.
    }
  }

  /** Takes over the drafts of tabs that have closed. */
  async adoptAbandoned(boardsDir: string): Promise<PlacedDraft[]> {
    const adopt = async () => {
      const alive = new Set((await navigator.locks?.query())?.held?.map((lock) => lock.name)).add(lockPrefix + this.tab);
      const drafts = (await this.all()).filter((draft) => (draft.boardsDir || boardsDir) === boardsDir && !alive.has(lockPrefix + draft.tab));
      for (const draft of drafts) await this.keep(draft);
      return drafts;
    };
    return navigator.locks ? navigator.locks.request("boardwise.adopt", adopt) : adopt();
  }

  private async all(): Promise<ShelvedDraft[]> {
    const drafts = await values<ShelvedDraft>(this.database).catch((): ShelvedDraft[] => []);
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
      for (const key of keys) drafts.push(JSON.parse(localStorage.getItem(key)!) as ShelvedDraft);
    } catch {
      // With storage blocked, nothing was kept.
    }
    return [...new Map(drafts.map((draft) => [draft.id, draft])).values()];
  }

  private label(draft: PlacedDraft): ShelvedDraft {
    return { ...draft, tab: this.tab };
  }
}
