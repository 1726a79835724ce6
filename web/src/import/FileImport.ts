import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { proxy } from "../api";
import type { Board } from "../boards/BoardContext";
import type { Translate } from "../i18n";
import { applyDelta } from "../panel/applyDelta";
import { openPanel } from "../panel/sidebar";
import { reveal } from "../panel/viewport";
import { focusCanvas } from "../ui/focus";
import { parseBoard } from "../saving/boardFile";
import { safeName } from "../saving/names";
import { timestamp } from "../worker/clock";
import type { ImporterResult, ImportingParams, RpcProgress } from "../worker/protocol";
import { join, occupiedBox } from "./join";
import { bringIntoView, marksOf } from "./marks";
import { PendingUpdate, stampOf, type Decision, type Merge } from "./PendingUpdate";
import { runImport, withBoardName } from "./runImport";
import { loadSourcesOf, storeSource } from "./sources";

export interface ImportOptions {
  /** Elements that the import stands in for, such as its own text pasted on the canvas. */
  replaced?: ReadonlySet<string>;
  asProcess?: boolean;
  append?: boolean;
}

/** What an import needs of the page. */
export interface Surroundings {
  board(): Board;
  openBoard(name: string): Promise<ExcalidrawImperativeAPI | null>;
  lang: string;
  t: Translate;
  abort: AbortController;
  showProgress(progress?: RpcProgress): void;
  preview(pending: PendingUpdate): Promise<Decision>;
  sayUnchanged(): void;
}

/** One byte past the importer's limit: enough for it to refuse, without reading gigabytes. */
const READ_LIMIT = 100 * 2 ** 20 + 1;

async function read(file: File, t: Translate): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, READ_LIMIT).arrayBuffer());
  } catch {
    throw new Error(t("workbench.unreadable", { file: file.name }));
  }
}

/** Takes one file from its bytes to the board. */
export class FileImport {
  private readonly replaced: ReadonlySet<string>;
  private data?: Uint8Array;

  constructor(
    private readonly file: File,
    private readonly options: ImportOptions,
    private readonly page: Surroundings,
  ) {
    this.replaced = options.replaced ?? new Set();
  }

  /** Resolves with what landed and where, or with null if the board is as it was. */
  async run(): Promise<{ editor: ExcalidrawImperativeAPI; result: ImporterResult } | null> {
    const { page } = this;
    const origin = page.board();
    page.showProgress();
    this.data = await read(this.file, page.t);
    let merge = await this.merge(origin.api);
    const home = origin.name === null && (await this.boardToUpdate(merge.result));

    const open = page.board();
    if (origin.api ? open.api !== origin.api : open.name !== origin.name) return this.giveUp();
    const editor = open.name !== null && open.api ? open.api : await (home ? page.openBoard(home) : open.createBoard(merge.result.board));
    if (!editor) return this.giveUp();
    // A canvas that was still loading, or not yet open, has not been looked at.
    if (editor !== origin.api && editor.getSceneElements().length > 0) merge = await this.merge(editor);

    const result = merge.result.report?.update ? await this.review(editor, merge) : merge.result;
    if (!result) return null;
    if (merge.result.report?.update && page.board().api !== editor) return this.giveUp();
    return { editor, result: await this.land(editor, result) };
  }

  private giveUp(): null {
    this.page.abort.abort();
    this.page.board().notify(this.page.t("workbench.board-switched", { file: this.file.name }));
    return null;
  }

  private async merge(editor: ExcalidrawImperativeAPI | null, choices: Partial<ImportingParams> = {}): Promise<Merge> {
    const staying = () => editor?.getSceneElements().filter(({ id }) => !this.replaced.has(id)) ?? [];
    let stamp = 0;
    const result = await this.call(staying, () => {
      if (!editor) return choices;
      stamp = stampOf(editor);
      return { occupied: occupiedBox(editor, this.replaced), reused: editor.getSceneElementsIncludingDeleted().length > 0, ...choices };
    });
    return { result, stamp };
  }

  private async call(elements: () => ExcalidrawElement[], more: () => Partial<ImportingParams>): Promise<ImporterResult> {
    const { page, options } = this;
    const { name, settings } = page.board();
    const earlier = await loadSourcesOf(elements());
    // Ids are made from the time, and two imports may fall in one second.
    const time = new Date();
    const now = timestamp(time, settings?.timezone).replace(/(?=[+-]\d\d:\d\d$)/, time.toISOString().slice(19, 23));
    const params = () => ({ name: this.file.name, board: name ?? "", now, elements: elements(), earlier, append: options.append, ...more() });
    return runImport(params, options.asProcess ?? false, { lang: page.lang, data: this.data, signal: page.abort.signal, onProgress: page.showProgress });
  }

  /** The name of the document's own board, if that exists and holds a version of it. */
  private async boardToUpdate({ board, source }: ImporterResult): Promise<string | null> {
    if (!source) return null;
    const name = safeName(board);
    const stored = await proxy.readBoard(name).then(({ content }) => parseBoard(content), () => null);
    if (!stored || typeof stored === "string") return null;
    const { report } = await this.call(() => stored.elements as unknown as ExcalidrawElement[], () => ({}));
    return report?.update ? name : null;
  }

  private async review(editor: ExcalidrawImperativeAPI, merge: Merge): Promise<ImporterResult | null> {
    const { page } = this;
    if (!merge.result.source) {
      page.sayUnchanged();
      return null;
    }
    const decided = page.preview(new PendingUpdate(editor, merge, (takeNew) => this.merge(editor, { takeNew })));
    void openPanel(editor, "import").then(() => bringIntoView(editor, [...marksOf(editor, merge.result).values()]));
    const decision = await decided;
    if (decision.kind === "update") return decision.result;
    if (decision.kind === "copy") return (await this.merge(editor, { append: true })).result;
    if (decision.kind === "void") page.board().notify(page.t("reimport.nothing-to-update", { file: this.file.name }));
    focusCanvas();
    return null;
  }

  private async land(editor: ExcalidrawImperativeAPI, result: ImporterResult): Promise<ImporterResult> {
    if (result.source) void storeSource(result.source);
    if (result.report?.update) {
      const removed = editor.getSceneElements().filter(({ id }) => this.replaced.has(id));
      const changed = [...(result.update?.changed ?? []), ...removed.map((element) => ({ ...element, isDeleted: true }))];
      applyDelta(editor, { ...result.update, changed });
      focusCanvas();
      return result;
    }
    const ids = [...join(editor, result, this.replaced), ...(result.report?.sheets ?? []).map(({ id }) => id)];
    const named = await withBoardName(result, this.page.board().name, this.page.lang);
    void openPanel(editor, "import").then(() => {
      reveal(editor, ids, "overview");
      focusCanvas();
    });
    return named;
  }
}
