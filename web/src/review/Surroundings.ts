import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import { proxy, type Settings } from "../api";
import { readGraph } from "../graph/GraphFeed";
import { loadSourcesOf } from "../import/sources";
import { timestamp } from "../worker/clock";
import { importWorker } from "../worker/modules";
import type { AnalysisGraph, ReviewingFolder, ReviewingWorld, ReviewProject } from "../worker/protocol";
import { reviewProxy } from "./api";

/** The board as it is at the moment of asking. */
export interface Subject {
  name: string | null;
  lang: string;
  settings: Settings | null;
  elements: readonly ExcalidrawElement[];
}

const missing = () => undefined;

/** What lies round a board, read when a review is opened. Any part may be out of reach, which the review notes. */
export class Surroundings {
  /** The worker keeps the folder that it was sent last. */
  private static sent?: { folder: ReviewingFolder; generation: number };
  private graph?: { asked: string; answer: AnalysisGraph };

  private constructor(
    private readonly folder: ReviewingFolder,
    readonly project: ReviewProject | undefined,
  ) {}

  static async read(name: string | null): Promise<Surroundings> {
    const [project, baseline, others] = await Promise.all([
      reviewProxy.project().catch(missing),
      name === null ? undefined : proxy.latestSnapshot(name).catch(missing),
      otherBoards(name).catch(missing),
    ]);
    return new Surroundings({ path: project?.boardsDir ?? "", baseline: baseline ?? { name: "", content: "", skipped: [] }, others: others ?? [] }, project);
  }

  /** Gathers a turn's facts. The result words them for a generation of the worker. */
  async world(subject: Subject): Promise<(generation: number) => ReviewingWorld> {
    const { name, settings, elements } = subject;
    const board = { name: name ?? "", elements: [...elements] };
    const [records, graph] = await Promise.all([loadSourcesOf(elements), settings?.graph ? this.readGraph(board, subject.lang) : { status: "" }]);
    return (generation) => {
      const known = Surroundings.sent?.folder === this.folder && Surroundings.sent.generation === generation;
      Surroundings.sent = { folder: this.folder, generation };
      const now = timestamp(new Date(), settings?.timezone);
      return { now, board, records, graph, rules: settings?.rules, canSearch: Boolean(settings?.search), folder: known ? undefined : this.folder };
    };
  }

  private async readGraph(board: ReviewingWorld["board"], lang: string): Promise<AnalysisGraph> {
    const query = await importWorker.call("graphQuery", () => board, { lang });
    if (!query) return { status: "pending" };
    const asked = JSON.stringify(query);
    if (this.graph?.asked !== asked) this.graph = { asked, answer: await readGraph(query) };
    return this.graph.answer;
  }
}

async function otherBoards(open: string | null) {
  const names = (await proxy.boards()).map(({ name }) => name).filter((name) => name !== open);
  const boards = await Promise.all(names.map((name) => proxy.readBoard(name).then(({ content }) => [{ name, content }], () => [])));
  return boards.flat();
}
