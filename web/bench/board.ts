import { AnalysisChannel, type Question } from "../src/analysis/AnalysisChannel";
import type { Versioned } from "../src/analysis/SceneMirror";
import { stage, startWorker } from "./case";
import { procedure, SHAPES_FOR_A_STEP } from "./procedure";

interface Element extends Versioned {
  type: string;
  y: number;
  text?: string;
  originalText?: string;
  containerId?: string | null;
}

/** One step in so many has no label, a fault that both sides must find. */
export const STEPS_FOR_A_FAULT = 20;

/** The elements of a process with so many steps, as an import draws it. */
export async function drawBoard(steps: number): Promise<Element[]> {
  const process = procedure(steps * SHAPES_FOR_A_STEP);
  process.nodes
    .filter(({ kind }) => kind === "step")
    .forEach((step, n) => {
      if (n % STEPS_FOR_A_FAULT === 0 && n < steps) step.label = "";
    });
  return (await stage("board", process)) as Element[];
}

/** A board that is open in a worker of its own. An analysis returns a count of the steps that its findings vouch for. */
export class OpenBoard {
  private readonly worker = startWorker();
  private readonly graph = { status: "" };
  private channel = new AnalysisChannel(this.worker);
  private previous = { name: "", content: "", skipped: [] };
  private edits = 0;
  private deleted?: Element;

  constructor(private elements: Element[]) {}

  /** Sends the whole scene, of which the worker then knows nothing. */
  async analyzeAfresh(): Promise<() => number> {
    this.channel = new AnalysisChannel(this.worker);
    const { report } = await this.ask(false);
    return () => (report?.findings ?? []).filter(({ rule }) => rule === "empty-label").length * STEPS_FOR_A_FAULT;
  }

  /** Analyses as the button does, so that later checks also list the changes since. */
  async takeBaseline(): Promise<void> {
    this.previous = { name: "baseline", content: (await this.ask(true)).snapshot ?? "", skipped: [] };
  }

  /** Renames a step, moves it, deletes an arrow or puts it back, by turns. Its count is none if the report misses the edit. */
  async editAndCheck(): Promise<() => number> {
    const [round, turn] = [Math.floor(this.edits / 4), this.edits++ % 4];
    // The same few steps are edited over and over, so that the report itself does not grow.
    const label = this.elements.filter(({ containerId, text }) => containerId && text?.startsWith("Issue"))[round % 10]!;
    const shape = this.elements.find(({ id }) => id === label.containerId)!;
    if (turn === 0) change(label, { text: `Issue bill ${round}`, originalText: `Issue bill ${round}` });
    else if (turn === 1) for (const moved of [shape, label]) change(moved, { y: moved.y + (round % 20 < 10 ? 11 : -11) });
    else if (turn === 2) {
      const arrows = this.elements.filter(({ type }) => type === "arrow");
      this.deleted = arrows[(round * 97) % arrows.length];
      this.elements = this.elements.filter((element) => element !== this.deleted);
    } else this.elements = [...this.elements, this.deleted!];
    const { report } = await this.ask(false);
    return () => {
      const { textChanged, moved, removed } = report!.changes!;
      const seen = [
        textChanged?.some(({ to }) => to === label.text),
        moved?.some(({ id }) => id === shape.id) === round % 20 < 10,
        removed?.length === 1,
        removed?.length === 0,
      ][turn];
      return seen ? report!.findings!.filter(({ rule }) => rule === "empty-label").length * STEPS_FOR_A_FAULT : 0;
    };
  }

  /** The bytes that the worker has taken. WebAssembly never gives memory back, so this is also the peak. */
  memory(): Promise<number> {
    return this.worker.call("memory", () => null, { lang: "en" });
  }

  private ask(savesSnapshot: boolean) {
    const { elements, previous, graph } = this;
    const question: Question = { elements, previous, graph, savesSnapshot, board: "bench", file: "", now: "2030-01-01T00:00:00Z" };
    return this.channel.ask(() => question, "en");
  }
}

function change(element: Element, fields: Partial<Element>) {
  Object.assign(element, fields, { version: element.version + 1 });
}
