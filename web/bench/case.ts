import { languagePacks } from "../src/worker/languagePacks";
import type { AnalysisMethods, ImportMethods } from "../src/worker/protocol";
import { WorkerClient } from "../src/worker/WorkerClient";
import type { Procedure } from "./procedure";

/** One run of one side. It returns how many units of work it finds done, which is checked outside the timing. */
export type Run = () => Promise<() => number>;

/** What each file in cases/ exports by default. */
export interface Case {
  title: string;
  /** The peer's name, and the most that our time may be as a multiple of its time. Left out where there is no peer. */
  peer?: { name: string; target: number };
  unit: string;
  /** The fewest units a second that will do, for a case with no peer. */
  targetRate?: number;
  /** Generates the work, untimed. Each side must then do exactly `units` of it. `remark` is printed after the last round. */
  prepare(): Promise<{ units: number; ours: Run; peer?: Run; remark?: () => Promise<string> }>;
}

/** The methods of wasm/internal/bench. */
interface Stages extends AnalysisMethods, Pick<ImportMethods, "import"> {
  read: { params: { name: string }; result: string };
  load: { params: string; result: boolean };
  analyse: { params: string[]; result: number };
  draw: { params: Procedure; result: number };
  board: { params: Procedure; result: unknown[] };
  bpmn: { params: unknown[]; result: string };
  memory: { params: null; result: number };
}

/** A worker with a memory of its own. */
export const startWorker = () => new WorkerClient<Stages>("bench", "/bench.wasm", languagePacks);

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

const worker = startWorker();

/** Runs a stage through the product's own worker and bridge. */
export function stage<M extends keyof Stages>(method: M, params: Stages[M]["params"], data?: Uint8Array): Promise<Stages[M]["result"]> {
  return worker.call(method, () => params, { lang: "en", data });
}
