import type { AnalysisGraph, AnalysisMethods, AnalysisPrevious, AnalyzingParams, AnalyzingResult } from "../worker/protocol";
import type { WorkerClient } from "../worker/WorkerClient";
import { SceneMirror, type Versioned } from "./SceneMirror";

/** All that an analysis depends on. `previous` and `graph` keep their identity while they are unchanged. */
export interface Question extends Pick<AnalyzingParams, "board" | "file" | "now" | "rules" | "savesSnapshot"> {
  elements: readonly Versioned[];
  previous: AnalysisPrevious;
  graph: AnalysisGraph;
}

/** The ids and labels of a board's nodes, by kind. */
export type Nodes = NonNullable<AnalyzingResult["nodes"]>;

export interface Answer extends Omit<AnalyzingResult, "whole" | "nodes"> {
  nodes: Nodes;
}

/** Asks for one board's analyses, each side sending only what the other lacks. The worker keeps the board of the channel that spoke last. */
export class AnalysisChannel {
  private static readonly lastSpeakers = new WeakMap<object, AnalysisChannel>();
  private readonly mirror = new SceneMirror();
  private nodes: Nodes = {};
  private sent?: Pick<Question, "previous" | "graph">;

  constructor(private readonly worker: Pick<WorkerClient<Pick<AnalysisMethods, "analyze">>, "call">) {}

  /** `question` runs when the call is sent, which may be later and more than once. */
  async ask(question: () => Question, lang: string): Promise<Answer> {
    try {
      const { whole, nodes, ...result } = await this.worker.call("analyze", (generation) => this.params(question(), generation), { lang });
      if (whole || Object.keys(nodes ?? {}).length > 0) this.nodes = { ...(whole ? {} : this.nodes), ...nodes };
      return { ...result, nodes: this.nodes };
    } catch (error) {
      this.mirror.forget();
      throw error;
    }
  }

  private params({ elements, previous, graph, ...rest }: Question, generation: number): AnalyzingParams {
    if (AnalysisChannel.lastSpeakers.get(this.worker) !== this) this.mirror.forget();
    AnalysisChannel.lastSpeakers.set(this.worker, this);
    const delta = this.mirror.delta(elements, generation);
    const held = delta.reset ? undefined : this.sent;
    this.sent = { previous, graph };
    return { ...rest, ...delta, previous: previous === held?.previous ? undefined : previous, graph: graph === held?.graph ? undefined : graph };
  }
}
