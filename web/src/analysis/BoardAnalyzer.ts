import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import { explain, proxy, type Settings } from "../api";
import type { GraphFeed } from "../graph/GraphFeed";
import { timestamp } from "../worker/clock";
import { analysisWorker } from "../worker/modules";
import type { AnalysisPrevious } from "../worker/protocol";
import { AnalysisChannel, type Answer } from "./AnalysisChannel";

/** The board as it is at the moment of asking. */
export interface Subject {
  name: string | null;
  lang: string;
  settings: Settings | null;
  elements: () => readonly ExcalidrawElement[];
}

export interface Outcome {
  result: Answer;
  /** Why no snapshot was saved. */
  unsaved?: string;
}

/** Analyses one opened board, and keeps its snapshots. */
export class BoardAnalyzer {
  private readonly channel = new AnalysisChannel(analysisWorker);
  private previous: AnalysisPrevious = { name: "", content: "", skipped: [] };
  private saved?: AnalysisPrevious;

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
  check(subject: Subject): Promise<Answer> {
    return this.run(subject, false);
  }

  private async run({ name, lang, settings, elements }: Subject, savesSnapshot: boolean): Promise<Answer> {
    const question = () => ({
      elements: elements(),
      previous: this.previous,
      graph: this.feed.current(Boolean(settings?.graph)),
      board: name ?? "",
      file: name === null ? "" : `${name}.excalidraw`,
      now: timestamp(new Date(), settings?.timezone),
      rules: settings?.rules,
      savesSnapshot,
    });
    const result = await this.channel.ask(question, lang);
    if (settings?.graph) this.feed.follow(result.graphQuery);
    return result;
  }
}
