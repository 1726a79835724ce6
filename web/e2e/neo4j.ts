import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import neo4j from "neo4j-driver-lite";

const LAUNCHER = join(import.meta.dirname, "../../testdata/neo4j/start");
const NO_RUNTIME = 3;
const [USER, PASSWORD] = ["neo4j", "only-for-tests"];

/** Whether there is nothing to run Neo4j with. In CI that is left to fail. */
export const cannotRunNeo4j = (): boolean => !process.env.BOARDWISE_REQUIRE_NEO4J && spawnSync("sh", [LAUNCHER]).status === NO_RUNTIME;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A real, empty Neo4j on a free port. It starts in the background: await `ready` before using it. */
export class Neo4j {
  private readonly folder = mkdtempSync(join(tmpdir(), "boardwise-neo4j-"));
  private readonly child: ChildProcess;
  readonly ready: Promise<void>;
  readonly env;

  static start = async (): Promise<Neo4j> => new Neo4j(await freePort());

  private constructor(port: number) {
    this.env = { NEO4J_URI: `bolt://127.0.0.1:${port}`, NEO4J_USER: USER, NEO4J_PASSWORD: PASSWORD };
    const child = spawn("sh", [LAUNCHER, String(port), this.folder, PASSWORD]);
    this.child = child;
    this.ready = new Promise((started, failed) => {
      let complaints = "";
      child.stderr.on("data", (chunk: Buffer) => (complaints += chunk));
      createInterface(child.stdout).on("line", (line) => line.startsWith("Neo4j is ready") && started());
      child.on("exit", () => failed(new Error(`Neo4j stopped: ${complaints}`)));
    });
  }

  /** Runs a statement as another tool would, and returns the first column. */
  async run(cypher: string, params: Record<string, unknown> = {}): Promise<unknown[]> {
    const driver = neo4j.driver(this.env.NEO4J_URI, neo4j.auth.basic(USER, PASSWORD), { disableLosslessIntegers: true });
    try {
      return (await driver.executeQuery(cypher, params)).records.map((record) => record.get(0));
    } finally {
      await driver.close();
    }
  }

  async kill(): Promise<void> {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
