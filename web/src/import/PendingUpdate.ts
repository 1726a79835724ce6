import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import type { ImporterResult } from "../worker/protocol";

/** An import, and the state of the board that it was worked out for. */
export interface Merge {
  result: ImporterResult;
  stamp: number;
}

/** "void" means that the board has lost what was to be updated. */
export type Decision = { kind: "update"; result: ImporterResult } | { kind: "copy" | "cancel" | "void" };

interface View {
  result: ImporterResult;
  /** The conflicts in which the document is to win. */
  takeNew: readonly string[];
  /** The result lags behind the board or the choices. */
  stale: boolean;
}

const QUIET_MS = 300;

export const stampOf = (editor: ExcalidrawImperativeAPI): number => hashElementsVersion(editor.getSceneElements());

/** A new version of a document, kept in step with the board and the analyst's choices until it is decided on. */
export class PendingUpdate {
  readonly decision: Promise<Decision>;
  private decide!: (decision: Decision) => void;
  private fail!: (error: unknown) => void;
  private readonly listeners = new Set<() => void>();
  private view: View;
  private stamp: number;
  private round = 0;
  private timer?: number;

  constructor(
    readonly editor: ExcalidrawImperativeAPI,
    first: Merge,
    private readonly merge: (takeNew: string[]) => Promise<Merge>,
  ) {
    this.view = { result: first.result, takeNew: [], stale: false };
    this.stamp = first.stamp;
    const stopWatching = editor.onChange(() => this.checkBoard());
    this.decision = new Promise<Decision>((resolve, reject) => {
      this.decide = resolve;
      this.fail = reject;
    }).finally(() => {
      stopWatching();
      clearTimeout(this.timer);
    });
    this.checkBoard();
  }

  readonly getView = (): View => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  choose(conflict: string, takeNew: boolean): void {
    const others = this.view.takeNew.filter((id) => id !== conflict);
    this.show({ takeNew: takeNew ? [...others, conflict] : others });
    this.rework(0);
  }

  /** Only what the analyst has been shown is applied. */
  update(): void {
    this.checkBoard();
    if (!this.view.stale) this.decide({ kind: "update", result: this.view.result });
  }

  addCopy(): void {
    this.decide({ kind: "copy" });
  }

  cancel(): void {
    this.decide({ kind: "cancel" });
  }

  private checkBoard(): void {
    const stamp = stampOf(this.editor);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.rework(QUIET_MS);
  }

  private rework(delay: number): void {
    const round = ++this.round;
    if (!this.view.stale) this.show({ stale: true });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.merge([...this.view.takeNew]).then(({ result }) => {
        if (round !== this.round) return;
        if (result.report?.update) this.show({ result, stale: false });
        else this.decide({ kind: "void" });
      }, this.fail);
    }, delay);
  }

  private show(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.listeners.forEach((listener) => listener());
  }
}
