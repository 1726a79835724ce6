import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import { explain, proxy, type Settings } from "../api";
import type { GraphFeed } from "../graph/GraphFeed";
import { timestamp } from "../worker/clock";
import { analysisWorker } from "../worker/modules";
import type { AnalysisGraph, AnalysisPrevious, AnalyzingResult } from "../worker/protocol";
import { SceneMirror } from "./SceneMirror";

/** The board as it is at the moment of asking. */
export interface Subject {
  name: string | null;
  lang: string;
  settings: Settings | null;
  elements: () => readonly ExcalidrawElement[];
}

export interface Outcome {
  result: AnalyzingResult;
  /** Why no snapshot was saved. */
  unsaved?: string;
}

/** Analyses one opened board. The worker keeps the scene of whichever analyzer spoke to it last. */
export class BoardAnalyzer {
  private static lastSpeaker?: BoardAnalyzer;
  private readonly mirror = new SceneMirror();
  private previous: AnalysisPrevious = { name: "", content: "", skipped: [] };
  private sentPrevious?: AnalysisPrevious;
  private saved?: AnalysisPrevious;
  private sentGraph?: AnalysisGraph;

  constructor(private readonly feed: GraphFeed) {}

  /** Compares with the latest snapshot and saves a new one. Without the proxy, it still analyses. */
  async analyze(subject: Subject): Promise<Outcome> {
    const { name } = subject;
    if (name === null) return { result: await this.check(subject) };
    const withoutSaving = async (error: unknown) => ({ result: await this.check(subject), unsaved: explain(error) });
    try {
      this.previous = await proxy.latestSnapshot(name);
    } catch (error) {
      this.previous = this.saved ?? this.previous;
      return withoutSaving(error);
    }
    const result = await this.run(subject, true);
    const content = result.snapshot ?? "";
    try {
      this.saved = { name: (await proxy.saveSnapshot(name, content)).name, content, skipped: [] };
    } catch (error) {
      return withoutSaving(error);
    }
    // Live checks add to the changes that this analysis listed; after a first one they count from its baseline.
    if (!result.report?.changes) this.previous = this.saved;
    return { result };
  }

  /** Analyses without saving anything. */
  check(subject: Subject): Promise<AnalyzingResult> {
    return this.run(subject, false);
  }

  private async run({ name, lang, settings, elements }: Subject, savesSnapshot: boolean): Promise<AnalyzingResult> {
    const params = (generation: number) => {
      if (BoardAnalyzer.lastSpeaker !== this) this.mirror.forget();
      BoardAnalyzer.lastSpeaker = this;
      const delta = this.mirror.delta(elements(), generation);
      const previous = delta.reset || this.previous !== this.sentPrevious ? this.previous : undefined;
      this.sentPrevious = this.previous;
      const known = this.feed.current(Boolean(settings?.graph));
      const graph = delta.reset || known !== this.sentGraph ? known : undefined;
      this.sentGraph = known;
      return {
        ...delta,
        previous,
        graph,
        board: name ?? "",
        file: name === null ? "" : `${name}.excalidraw`,
        now: timestamp(new Date(), settings?.timezone),
        rules: settings?.rules,
        savesSnapshot,
      };
    };
    try {
      const result = await analysisWorker.call("analyze", params, { lang });
      if (settings?.graph) this.feed.follow(result.graphQuery);
      return result;
    } catch (error) {
      this.mirror.forget();
      throw error;
    }
  }
}
