import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import { createStore, del, get, set, values } from "idb-keyval";
import { explain, isOffline, proxy } from "../api";
import { notify } from "../ui/notices";
import type { SourceRecord } from "../worker/protocol";

interface Waiting {
  record: SourceRecord;
  /** One address can serve different projects on different days. */
  boardsDir: string;
}

const RETRY_MS = 2000;

// Records never change, so they are kept for as long as the page is.
const cache = new Map<string, Promise<SourceRecord | null>>();
const shelf = createStore("boardwise-sources", "waiting");
const ignore = () => undefined;
let boardsDir = "";

/** The record of an import, or null if it is lost or cannot be reached now. */
export function loadSource(id: string): Promise<SourceRecord | null> {
  const loading = cache.get(id) ?? fetchSource(id);
  cache.set(id, loading);
  return loading;
}

/** The records that these elements name, less those that are lost. */
export async function loadSourcesOf(elements: readonly ExcalidrawElement[]): Promise<SourceRecord[]> {
  const ids = new Set<unknown>(elements.map(({ customData }) => customData?.boardwise?.source));
  const records = await Promise.all([...ids].filter((id) => typeof id === "string").map(loadSource));
  return records.filter((record) => record !== null);
}

async function fetchSource(id: string): Promise<SourceRecord | null> {
  const record = await proxy.readSource(id).catch(async () => (await get<Waiting>(id, shelf).catch(ignore))?.record ?? null);
  if (!record) cache.delete(id);
  return record;
}

/** Resolves once the record is stored, or waits in the browser for the proxy to return. It can be loaded at once. */
export async function storeSource(record: SourceRecord): Promise<void> {
  const waiting = { record, boardsDir };
  cache.set(record.id, Promise.resolve(record));
  await set(record.id, waiting, shelf).catch(ignore);
  await send(waiting);
}

/** Says which folder the proxy serves, and stores the records that earlier visits left waiting for it. */
export async function resumeSources(folder: string): Promise<void> {
  boardsDir = folder;
  const left = (await values<Waiting>(shelf).catch(ignore)) ?? [];
  for (const waiting of left) if (waiting.boardsDir === folder) await send(waiting);
}

async function send(waiting: Waiting, afterGap = false): Promise<void> {
  try {
    if (afterGap && waiting.boardsDir && (await proxy.settings()).boardsDir !== waiting.boardsDir) return;
    await proxy.writeSource(waiting.record);
    await del(waiting.record.id, shelf).catch(ignore);
  } catch (error) {
    if (isOffline(error)) setTimeout(() => void send(waiting, true), RETRY_MS);
    else notify(explain(error), "error");
  }
}
