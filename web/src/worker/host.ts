// The script of every worker: it runs whichever compiled Go module the page hands it.
import "./generated/wasm_exec.js";
import type { FromWorker, ToWorker, WireRequest } from "./messages";
import type { RpcReply } from "./protocol";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

let dispatch: ((request: WireRequest) => void) | undefined;

type Receive = (content: Uint8Array | null) => void;

/** Who in Go is waiting for each asset. */
const waiting = new Map<string, Receive[]>();

function post(message: FromWorker, transfer: Transferable[] = []) {
  self.postMessage(message, { transfer });
}

/** The browser frees a dead worker's locks, which is the only sign that the page gets of its death. */
async function holdForLife(lock: string) {
  if (!("locks" in navigator)) return;
  await new Promise<void>((held) => {
    void navigator.locks.request(lock, () => {
      held();
      return new Promise(() => undefined);
    });
  });
}

async function run(module: WebAssembly.Module, lock: string) {
  Object.assign(self, {
    boardwiseHost: {
      ready(call: typeof dispatch) {
        dispatch = call;
        post({ type: "ready" });
      },
      reply(envelope: string, result: Uint8Array<ArrayBuffer>) {
        post({ type: "reply", reply: JSON.parse(envelope) as RpcReply, result }, [result.buffer]);
      },
      fetch(name: string, receive: Receive) {
        waiting.set(name, [...(waiting.get(name) ?? []), receive]);
        post({ type: "fetch", name });
      },
    },
  });
  try {
    await holdForLife(lock);
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } finally {
    post({ type: "exited" });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") void run(data.module, data.lock);
  else if (data.type === "call") dispatch?.(data.request);
  else waiting.get(data.name)?.shift()?.(data.content);
};
