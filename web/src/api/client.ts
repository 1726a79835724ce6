import type { KnowledgeMark, KnowledgeQuery, KnowledgeView, SourceRecord } from "../worker/protocol";
import { request } from "./request";

export interface Settings {
  version: string;
  boardsDir: string;
  timezone: string;
  rules: Record<string, string>;
  /** Whether a graph is configured. */
  graph: boolean;
  /** Whether a search service is set. */
  search: boolean;
}

export interface BoardEntry {
  name: string;
  modified: string;
  size: number;
  /** Absent if the board has no sync state. */
  sync?: { state: "never" | "synced" | "changed" | "failed"; at?: string };
}

export interface Version {
  id: string;
  kept: string;
  reason: string;
  /** Empty unless it is a baseline. */
  name: string;
}

export interface TrashEntry {
  id: string;
  name: string;
  deleted: string;
}

export interface StoredBoard {
  content: string;
  version: string;
}

export interface LatestSnapshot {
  /** Empty if the board has no snapshot. */
  name: string;
  content: string;
  skipped: string[];
}

export interface BoardEvent {
  name: string;
  /** Empty if the board is gone. */
  version: string;
}

export interface SyncOptions {
  /** An id or a name. If it is empty, the plan chooses. So for the group. */
  process: string;
  group: string;
  force: boolean;
  prune: boolean;
}

export interface SyncTarget {
  id: string;
  name: string;
  new: boolean;
}

export interface SyncChange {
  action: string;
  message: string;
}

export interface SyncPlan {
  process: SyncTarget;
  group: SyncTarget;
  changes: SyncChange[] | null;
  conflicts: SyncChange[] | null;
  /** What stays in the graph though it is not on the board. Pruning takes those whose action is "remove". */
  left: SyncChange[] | null;
  digest: string;
  marks: KnowledgeMark[] | null;
}

export const json = async <T>(...args: Parameters<typeof request>): Promise<T> => JSON.parse((await request(...args)).text) as T;
const board = (name: string) => `boards/${encodeURIComponent(name)}`;
const version = (name: string, id: string) => `${board(name)}/history/${encodeURIComponent(id)}`;
const reconnectMs = 2000;

/** The proxy's HTTP API, as docs/api.md describes it. Every failure is an ApiError. */
export const proxy = {
  settings: () => json<Settings>("GET", "settings"),
  boards: () => json<BoardEntry[]>("GET", "boards"),

  /** The content is left empty if the board is still at the version `held`. */
  async readBoard(name: string, held?: string | null): Promise<StoredBoard> {
    const { text, headers } = await request("GET", board(name), held ? { headers: { "If-None-Match": `"${held}"` } } : {});
    return { content: text, version: (headers.get("ETag") ?? "").replace(/^(W\/)?"|"$/g, "") };
  },

  /** Replaces the version `replaces`, or creates the board if that is null. Resolves with the new version. */
  async writeBoard(name: string, content: string, replaces: string | null): Promise<string> {
    const headers: Record<string, string> = replaces === null ? { "If-None-Match": "*" } : { "If-Match": `"${replaces}"` };
    return (await json<{ version: string }>("PUT", board(name), { body: content, headers })).version;
  },

  async renameBoard(name: string, to: string): Promise<void> {
    await request("POST", `${board(name)}/rename`, { body: JSON.stringify({ name: to }) });
  },

  deleteBoard: (name: string) => json<{ id: string }>("DELETE", board(name)),
  trash: () => json<TrashEntry[]>("GET", "trash"),
  restoreBoard: (id: string) => json<{ name: string }>("POST", `trash/${encodeURIComponent(id)}/restore`),
  latestSnapshot: (name: string) => json<LatestSnapshot>("GET", `${board(name)}/snapshots/latest`),
  saveSnapshot: (name: string, content: string) => json<{ name: string }>("POST", `${board(name)}/snapshots`, { body: content }),

  saveReport: (name: string, markdown: string) =>
    json<{ path: string }>("POST", `${board(name)}/reports`, { body: markdown, headers: { "Content-Type": "text/markdown" } }),

  versions: (name: string) => json<Version[]>("GET", `${board(name)}/history`),
  readVersion: async (name: string, id: string) => (await request("GET", version(name, id))).text,
  nameVersion: (name: string, id: string, to: string) => json<Version>("PATCH", version(name, id), { body: JSON.stringify({ name: to }) }),
  deleteVersion: (name: string, id: string) => json<{ id: string }>("DELETE", version(name, id)),

  keepVersion: (name: string, content: string, why: { reason: "analysis" | "restore" } | { reason: "baseline"; name: string }) =>
    json<Version>("POST", `${board(name)}/history?${new URLSearchParams(why)}`, { body: content }),

  readSource: (id: string) => json<SourceRecord>("GET", `sources/${encodeURIComponent(id)}`),
  writeSource: (record: SourceRecord) => json<{ id: string }>("PUT", `sources/${record.id}`, { body: JSON.stringify(record) }),

  graphView: (query: KnowledgeQuery) => json<KnowledgeView>("POST", "graph/view", { body: JSON.stringify(query) }),
  markSynced: (name: string) => request("POST", `${board(name)}/synced`),

  /** Previews a sync, or applies the plan that was previewed with this digest. It does not save the board. */
  sync: (name: string, content: string, options: SyncOptions & ({ dryRun: true } | { digest: string })) =>
    json<{ plan: SyncPlan; applied: boolean }>("POST", `${board(name)}/sync`, { body: JSON.stringify({ ...options, scene: JSON.parse(content) }) }),

  /** Reports changes on disk until the result is called. `onConnect` follows every gap in which some were missed. */
  watch(onEvent: (event: BoardEvent) => void, onConnect: () => void): () => void {
    let source: EventSource;
    let timer: ReturnType<typeof setTimeout>;
    const connect = () => {
      source = new EventSource("/api/events");
      source.onopen = onConnect;
      source.onmessage = (event: MessageEvent<string>) => onEvent(JSON.parse(event.data) as BoardEvent);
      // EventSource gives up for good after some failures, so reconnecting is done here.
      source.onerror = () => {
        source.close();
        timer = setTimeout(connect, reconnectMs);
      };
    };
    connect();
    return () => {
      clearTimeout(timer);
      source.close();
    };
  },
};
