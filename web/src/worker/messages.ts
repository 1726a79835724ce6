import type { RpcReply } from "./protocol";

/** One call, as the Go bridge reads it. `params` is JSON. */
export interface WireRequest {
  id: number;
  method: string;
  lang: string;
  params: string;
  data?: Uint8Array;
}

export type ToWorker =
  | { type: "start"; module: WebAssembly.Module; lock: string }
  | { type: "call"; request: WireRequest }
  | { type: "asset"; name: string; content: Uint8Array | null };

export type FromWorker =
  | { type: "ready" }
  | { type: "exited" }
  | { type: "fetch"; name: string }
  /** The result is JSON, and empty if there is none. */
  | { type: "reply"; reply: RpcReply; result: Uint8Array };
