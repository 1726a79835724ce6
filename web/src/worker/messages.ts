import type { RpcReply } from "./protocol";

/** One call, as the Go bridge reads it. `params` is JSON. */
export interface WireRequest {
  id: number;
  method: string;
  lang: string;
  params: string;
  data?: Uint8Array;
}

export type ToWorker = { type: "start"; module: WebAssembly.Module; lock: string } | { type: "call"; request: WireRequest };

export type FromWorker = { type: "ready" } | { type: "exited" } | { type: "reply"; reply: RpcReply };
