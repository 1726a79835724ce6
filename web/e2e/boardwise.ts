import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

// No test, nor any command that it runs, may reach a database that the developer has configured.
for (const name of Object.keys(process.env)) if (name.startsWith("NEO4J_")) delete process.env[name];

export const binary = resolve(process.env.BOARDWISE_BIN ?? join(import.meta.dirname, "../../bin/boardwise"));

// Root could write to a read-only folder, so its server runs without that right.
const boundByPermissions = process.getuid?.() === 0 && process.platform === "linux" ? ["setpriv", "--bounding-set=-dac_override"] : [];

export interface SceneFile {
  elements: ({ id: string; type: string; customData?: Record<string, unknown> } & Record<string, unknown>)[];
  [key: string]: unknown;
}

/** The real binary, serving a boards folder of its own. */
export class Boardwise {
  /** Its working directory, and so the root of the project whose files a review reads and writes. */
  readonly home = mkdtempSync(join(tmpdir(), "boardwise-"));
  private child?: ChildProcess;
  readonly boardsDir = join(this.home, "boards");
  url = "";

  /** `graphEnv` has the NEO4J variables, if it is to have a graph. */
  constructor(private readonly graphEnv: Record<string, string> = {}) {
    mkdirSync(this.boardsDir);
  }

  /** Starts on a free port, or after `stop` on the same one. */
  async start(boardsDir = this.boardsDir): Promise<void> {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    // The temporary folder may itself lie in a repository.
    const env = { ...process.env, ...this.graphEnv, GIT_CEILING_DIRECTORIES: tmpdir() };
    const [command, ...args] = [...boundByPermissions, binary, "serve", "--addr", addr, "--no-open", "--boards-dir", boardsDir];
    const child = spawn(command, args, { cwd: this.home, env });
    this.child = child;
    this.url = await new Promise<string>((found, failed) => {
      let output = "";
      const scan = (chunk: Buffer) => {
        output += chunk;
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
        if (address) found(address[0]);
      };
      child.stdout.on("data", scan);
      child.stderr.on("data", scan);
      child.on("error", (error) => failed(new Error(`${error.message}: run "make build" first`)));
      child.on("exit", () => failed(new Error(`boardwise stopped: ${output}`)));
    });
  }

  async stop(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true });
  }

  boardPath(name: string): string {
    return join(this.boardsDir, `${name}.excalidraw`);
  }

  boardNames(): string[] {
    const files = readdirSync(this.boardsDir).filter((file) => file.endsWith(".excalidraw"));
    return files.map((file) => file.replace(/\.excalidraw$/, "")).sort();
  }

  readBoard(name: string): SceneFile {
    return JSON.parse(readFileSync(this.boardPath(name), "utf8")) as SceneFile;
  }

  typesOn(name: string): string[] {
    return this.readBoard(name).elements.map(({ type }) => type);
  }

  writeBoard(name: string, elements: object[], extra: object = {}): void {
    writeFileSync(this.boardPath(name), JSON.stringify({ type: "excalidraw", version: 2, elements, appState: {}, files: {}, ...extra }));
  }
}
