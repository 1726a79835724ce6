import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { loadSourcesOf } from "../import/sources";
import { readGraph } from "../graph/GraphFeed";
import type { Subject } from "../review/Surroundings";
import { timestamp } from "../worker/clock";
import { importWorker, workbookWorker } from "../worker/modules";
import { drawPicture, preparePicture } from "./picture";
import { reviewsOf } from "./reviews";

export type Format = "html" | "xlsx" | "bpmn" | "mermaid";

export interface Made {
  name: string;
  content: Blob;
  /** What the proxy could not supply, and the file therefore does without. */
  lacks: ("reviews" | "fonts")[];
}

type Exported = Subject & { name: string; editor: ExcalidrawImperativeAPI };

/** Fetches ahead what an export needs, but for the heavy workbook module, so that it outlasts the proxy. */
export function prepare(board: string | null): void {
  importWorker.start();
  preparePicture();
  if (board !== null) void reviewsOf(board);
}

export async function makeFile(format: Format, board: Exported): Promise<Made> {
  const { name, lang, settings, elements, editor } = board;
  // A diagram is made from the board alone, and need not wait for the graph.
  const [sources, picture] = await Promise.all([
    format === "html" || format === "xlsx" ? consultSources(board) : undefined,
    format === "html" ? drawPicture(editor) : undefined,
  ]);
  const params = { format, name, elements: [...elements], now: timestamp(new Date(), settings?.timezone), rules: settings?.rules, ...sources?.facts };
  const { sheets, text, ...file } = await importWorker.call("export", () => params, { lang, data: new TextEncoder().encode(picture?.svg) });
  const content = sheets ? fromBase64(await workbookWorker.call("write", () => sheets, { lang })) : text;

  const lacks: Made["lacks"] = [];
  if (sources?.complete === false) lacks.push("reviews");
  if (picture?.complete === false) lacks.push("fonts");
  return { name: file.name, content: new Blob([content], { type: file.mediaType }), lacks };
}

async function consultSources(board: Exported) {
  const [records, graph, { states, complete }] = await Promise.all([loadSourcesOf(board.elements), graphOf(board), reviewsOf(board.name)]);
  return { facts: { records, graph, reviews: states }, complete };
}

async function graphOf({ name, lang, settings, elements }: Exported) {
  const query = settings?.graph && (await importWorker.call("graphQuery", () => ({ name, elements: [...elements] }), { lang }));
  return query ? readGraph(query) : undefined;
}

const fromBase64 = (encoded: string | null) => Uint8Array.from(atob(encoded ?? ""), (byte) => byte.charCodeAt(0));
