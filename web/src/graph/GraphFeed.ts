import { ApiError, explain, proxy } from "../api";
import type { AnalysisGraph, KnowledgeQuery } from "../worker/protocol";

const NOT_CONFIGURED: AnalysisGraph = { status: "" };
const PENDING: AnalysisGraph = { status: "pending" };

/** Keeps the part of the graph that one board is compared with. Nobody waits for it: `onChange` says when there is news. */
export class GraphFeed {
  private known = PENDING;
  private asked?: string;
  private request?: object;

  constructor(private readonly onChange: () => void) {}

  get reading(): boolean {
    return this.request !== undefined;
  }

  /** What an analysis is to be told. It keeps its identity until there is news. */
  current(configured: boolean): AnalysisGraph {
    return configured ? this.known : NOT_CONFIGURED;
  }

  /** Has the next `follow` read again. The view stays in use until then, so that findings do not blink. */
  expire(): void {
    this.asked = this.request = undefined;
    if (!this.known.view) this.known = PENDING;
  }

  /** Drops a view that is known to be wrong. */
  forget(): void {
    this.known = PENDING;
    this.expire();
  }

  /** Reads the graph, unless this is the query that was asked last. */
  follow(query: KnowledgeQuery | null): void {
    const asked = JSON.stringify(query);
    if (!query || asked === this.asked) return;
    const request = (this.request = {});
    this.asked = asked;
    void readGraph(query).then((known) => {
      if (request !== this.request) return;
      this.request = undefined;
      this.known = known;
      this.onChange();
    });
  }
}

export async function readGraph(asked: KnowledgeQuery): Promise<AnalysisGraph> {
  try {
    return { status: "read", view: await proxy.graphView(asked), asked };
  } catch (error) {
    const cause = error instanceof ApiError ? /^graph\.(off|hung|password)$/.exec(error.code)?.[1] : undefined;
    return { status: "unreachable", cause: cause ?? "other", detail: explain(error) };
  }
}
