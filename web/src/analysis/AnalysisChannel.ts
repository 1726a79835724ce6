import type { AnalysisGraph, AnalysisMethods, AnalysisPrevious, AnalyzingParams, AnalyzingResult } from "../worker/protocol";
import type { WorkerClient } from "../worker/WorkerClient";
import { encode } from "./encode";
import { SceneMirror, type Versioned } from "./SceneMirror";

/** All that an analysis depends on. `previous` and `graph` keep their identity while they are unchanged. */
export interface Question extends Pick<AnalyzingParams, "board" | "file" | "now" | "rules" | "savesSnapshot"> {
  elements: readonly Versioned[];
  previous: AnalysisPrevious;
  graph: AnalysisGraph;
}

/** The ids and labels of a board's nodes, by kind. */
export type Nodes = NonNullable<AnalyzingResult["nodes"]>;

export interface Answer extends AnalyzingResult {
  nodes: Nodes;
}

/** How many elements of a whole scene go at once. The worker decodes them while the next are encoded. */
const PART_SIZE = 400;

/** Asks the worker for one board's analyses. Each side sends only what the other lacks. */
export class AnalysisChannel {
  private static opened = 0;
  private readonly channel = ++AnalysisChannel.opened;
  private readonly mirror = new SceneMirror();
  private sent?: Pick<Question, "previous" | "graph">;
  private nodes: Nodes = {};

  constructor(private readonly worker: Pick<WorkerClient<AnalysisMethods>, "call">) {}

  /** `question` runs again if the worker turns out to be a new one, or to hold another board. */
  async ask(question: () => Question, lang: string): Promise<Answer> {
    const { elements, previous, graph, ...facts } = question();
    const { reset, changed, order } = this.mirror.delta(elements);
    const held = reset ? undefined : this.sent;
    this.sent = { previous, graph };
    const news = { previous: previous === held?.previous ? undefined : previous, graph: graph === held?.graph ? undefined : graph };
    const parts = reset ? this.sendWhole(changed, lang) : [];
    const analysis = this.worker.call("analyze", () => ({ ...facts, ...news, channel: this.channel, order }), { lang, data: encode(reset ? [] : changed) });
    const [result] = await Promise.all([analysis, ...parts]).catch((error: unknown) => {
      this.mirror.forget();
      throw error;
    });
    if (!result) {
      this.mirror.forget();
      return this.ask(question, lang);
    }
    if (reset) this.nodes = {};
    if (Object.keys(result.nodes ?? {}).length > 0) this.nodes = { ...this.nodes, ...result.nodes };
    return { ...result, nodes: this.nodes };
  }

  private sendWhole(elements: readonly Versioned[], lang: string): Promise<boolean>[] {
    return Array.from({ length: Math.ceil(elements.length / PART_SIZE) || 1 }, (_, n) => {
      const data = encode(elements.slice(n * PART_SIZE, (n + 1) * PART_SIZE));
      return this.worker.call("keep", () => ({ channel: this.channel, first: n === 0 }), { lang, data });
    });
  }
}
