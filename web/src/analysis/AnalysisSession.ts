import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { GraphFeed } from "../graph/GraphFeed";
import type { ReportAnalysis } from "../worker/protocol";
import { BoardAnalyzer, type Outcome, type Subject } from "./BoardAnalyzer";

export interface SessionState extends Partial<Outcome> {
  running: boolean;
  /** The result does not have the graph's latest answer yet. */
  readingGraph?: boolean;
  failure?: unknown;
}

/** The pause between an edit and its check: short enough to feel live, long enough to spare a burst of them. */
const LIVE_DELAY_MS = 200;

/** One board's analysis over time: idle until the first Analyze, then following every edit. */
export class AnalysisSession {
  private readonly feed = new GraphFeed(() => this.checkSoon());
  private readonly analyzer = new BoardAnalyzer(this.feed);
  private readonly listeners = new Set<() => void>();
  private state: SessionState = { running: false };
  private subject?: Subject;
  private checkedVersion?: number;
  private checking = false;
  private stale = false;

  constructor(private readonly editor: ExcalidrawImperativeAPI | null) {}

  readonly getState = (): SessionState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    const unsubscribe = this.editor?.onChange((_, state) => {
      // A shape on its way is in the wrong lane, or on top of another; the end of the drag brings a change too.
      if (this.subject && !state.selectedElementsAreBeingDragged && this.version() !== this.checkedVersion) this.checkSoon();
    });
    return () => {
      this.listeners.delete(listener);
      unsubscribe?.();
    };
  };

  async analyze(subject: Subject): Promise<void> {
    if (this.state.running) return;
    this.subject = subject;
    this.checkedVersion = this.version();
    this.feed.expire();
    this.update({ running: true });
    try {
      this.update({ unsaved: undefined, ...(await this.analyzer.analyze(subject)), failure: undefined, running: false, readingGraph: this.feed.reading });
    } catch (failure) {
      this.update({ failure, running: false });
    }
    if (this.stale) this.checkSoon();
  }

  /** Follows a change of the board's name, the language or the settings. */
  describe(subject: Subject): void {
    if (!this.subject) return;
    this.subject = subject;
    this.checkSoon();
  }

  /** Follows a change of the graph, or tries again to reach it. */
  rereadGraph(): void {
    if (!this.subject) return;
    this.feed.forget();
    this.update({ readingGraph: true });
    this.checkSoon();
  }

  /** Checks without the pause. It gives no report if the check fails or an analysis is under way. */
  async checkNow(): Promise<ReportAnalysis | null> {
    if (!this.subject || this.state.running) return null;
    this.stale = false;
    this.checkedVersion = this.version();
    try {
      const result = await this.analyzer.check(this.subject);
      this.update({ result, failure: undefined, readingGraph: this.feed.reading });
      return result.report;
    } catch (failure) {
      this.update({ failure });
      return null;
    }
  }

  private version(): number {
    return hashElementsVersion(this.editor?.getSceneElements() ?? []);
  }

  /** At most one check is under way; edits made meanwhile share the next. */
  private checkSoon() {
    this.stale = true;
    if (this.checking || this.state.running) return;
    this.checking = true;
    setTimeout(() => void this.check(), LIVE_DELAY_MS);
  }

  private async check() {
    if (this.stale && this.listeners.size > 0) await this.checkNow();
    this.checking = false;
    if (this.stale && this.listeners.size > 0) this.checkSoon();
  }

  private update(change: Partial<SessionState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
