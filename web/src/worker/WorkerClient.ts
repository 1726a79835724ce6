import { Assets } from "./Assets";
import HostWorker from "./host?worker";
import type { FromWorker, ToWorker } from "./messages";
import type { RpcProgress, RpcReply } from "./protocol";

/** A failed call. `message` is empty where Go never answered: the page then words `code` itself. */
export class WorkerError extends Error {
  readonly code: string;

  constructor(code: string, message = "") {
    super(message);
    this.code = code;
  }
}

export interface CallOptions {
  lang: string;
  data?: Uint8Array;
  signal?: AbortSignal;
  onProgress?: (progress: RpcProgress) => void;
}

interface Call extends CallOptions {
  method: string;
  params: (generation: number) => unknown;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

/** A worker that has work and says nothing for this long is taken for hung. */
const SILENCE_LIMIT_MS = 120_000;

/** Runs one WebAssembly module in a worker. Whatever ends the worker costs the running call alone. */
export class WorkerClient<Methods extends Record<keyof Methods, { params: unknown; result: unknown }>> {
  private readonly name: string;
  private readonly url: string;
  private readonly assets: Assets;
  private readonly calls = new Map<number, Call>();
  private module?: WebAssembly.Module;
  private worker?: Worker;
  private state: "stopped" | "starting" | "ready" = "stopped";
  private generation = 0;
  private lastId = 0;
  private watchdog?: number;

  /** `assets` has the address of each file that the module may ask for. */
  constructor(name: string, url: string, assets: Record<string, string> = {}) {
    this.name = name;
    this.url = url;
    this.assets = new Assets(assets);
  }

  get starting(): boolean {
    return this.state === "starting";
  }

  /** Loads the module ahead of the first call. */
  start(): void {
    if (this.state !== "stopped") return;
    this.state = "starting";
    this.spawn().catch(() => {
      this.failToStart();
    });
  }

  /**
   * `params` runs each time that the call is sent. Its argument changes when the worker is a new one,
   * which remembers nothing of earlier calls.
   */
  call<M extends keyof Methods & string>(
    method: M,
    params: (generation: number) => Methods[M]["params"],
    options: CallOptions,
  ): Promise<Methods[M]["result"]> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const id = ++this.lastId;
      const call: Call = { ...options, method, params, resolve, reject };
      this.calls.set(id, call);
      options.signal?.addEventListener("abort", () => {
        // Go cannot be interrupted in the middle of its work, so cancelling ends the worker.
        if (!this.calls.delete(id)) return;
        call.reject(options.signal?.reason);
        if (this.state === "ready") this.restart();
      });
      if (this.state === "ready") this.send(id, call);
      else this.start();
    });
  }

  private async spawn() {
    // The module stays compiled and the browser keeps the hashed script, so a restart needs no server.
    this.module ??= await WebAssembly.compileStreaming(fetch(this.url));
    const worker = new HostWorker({ name: this.name });
    const lock = `boardwise-${this.name}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    const died = () => {
      if (this.worker === worker) this.recover();
    };
    this.worker = worker;
    this.generation++;
    worker.onerror = died;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.worker !== worker) return;
      if (data.type === "reply") this.receive(data.reply, data.result);
      else if (data.type === "exited") died();
      else if (data.type === "fetch") void this.supply(worker, data.name);
      else {
        if ("locks" in navigator) void navigator.locks.request(lock, died);
        this.state = "ready";
        for (const [id, call] of this.calls) this.send(id, call);
      }
    };
    worker.postMessage({ type: "start", module: this.module, lock } satisfies ToWorker);
  }

  private send(id: number, { method, lang, params, data }: Call) {
    const request = { id, method, lang, data, params: JSON.stringify(params(this.generation)) };
    this.worker?.postMessage({ type: "call", request } satisfies ToWorker);
    this.watch();
  }

  private async supply(worker: Worker, name: string) {
    // A worker that waits for a slow download is not hung.
    window.clearTimeout(this.watchdog);
    const content = await this.assets.get(name);
    if (this.worker !== worker) return;
    worker.postMessage({ type: "asset", name, content } satisfies ToWorker);
    this.watch();
  }

  private receive(reply: RpcReply, result: Uint8Array) {
    const call = this.calls.get(reply.id);
    if (reply.progress) call?.onProgress?.(reply.progress);
    else {
      this.calls.delete(reply.id);
      if (reply.error) call?.reject(new WorkerError(reply.error.code, reply.error.message));
      else call?.resolve(JSON.parse(new TextDecoder().decode(result)) as never);
    }
    if (reply.crashed) this.restart();
    else this.watch();
  }

  private watch() {
    window.clearTimeout(this.watchdog);
    if (this.calls.size === 0) return;
    this.watchdog = window.setTimeout(() => {
      this.recover();
    }, SILENCE_LIMIT_MS);
  }

  /** Calls run in order, so the oldest is the one that was running. The others are sent again. */
  private recover() {
    if (this.state !== "ready") {
      this.failToStart();
      return;
    }
    const [oldest] = this.calls;
    if (oldest) {
      this.calls.delete(oldest[0]);
      oldest[1].reject(new WorkerError("workbench.stopped"));
    }
    this.restart();
  }

  private failToStart() {
    this.stop();
    for (const call of this.calls.values()) call.reject(new WorkerError("workbench.not-loaded"));
    this.calls.clear();
  }

  private restart() {
    this.stop();
    this.start();
  }

  private stop() {
    window.clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = undefined;
    this.state = "stopped";
  }
}
