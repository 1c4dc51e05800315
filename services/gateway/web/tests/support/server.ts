import { spawn, type ChildProcess } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { get as httpGet, type IncomingMessage } from "node:http";
import { get as httpsGet } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { until } from "./wait";

/** The real binary, which "make test-browser" builds. */
export const binary = process.env.OTYS_BINARY ?? resolve(import.meta.dirname, "../../../../../bin/otys");

/** A name that the tests' browser resolves to loopback, but does not treat as a secure origin. */
export const insecureHost = "otys.test";

/**
 * It is below those that the system hands out, so no connection takes it while a test has the server down,
 * and above 10080, the highest that browsers and fetch refuse.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(10_081, 30_000);
  const listener = createServer().listen(port, "127.0.0.1");
  try {
    await once(listener, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(listener.close(), "close");
  return port;
}

/** "otys serve" on a temporary folder and a port of its own. */
export class Server {
  private process?: ChildProcess;
  private output = "";

  private constructor(
    readonly port: number,
    readonly data: string,
    private readonly flags: string[],
  ) {}

  static async start(...flags: string[]): Promise<Server> {
    const server = new Server(await freePort(), await mkdtemp(join(tmpdir(), "otys-browser-")), flags);
    await server.launch();
    return server;
  }

  get secure(): boolean {
    return this.flags.includes("--tls-cert");
  }

  get url(): string {
    return `${this.secure ? "https" : "http"}://127.0.0.1:${this.port}`;
  }

  get insecureUrl(): string {
    return `http://${insecureHost}:${this.port}`;
  }

  /** Waits until the process has printed something, and returns that. */
  printed(pattern: RegExp): Promise<string> {
    return until(`the server prints ${pattern.source}`, () => pattern.exec(this.output)?.[0]);
  }

  /** Starts the process, also after kill, and waits until it is ready. */
  async launch(env: Record<string, string> = {}): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data", this.data, "--no-rate-limits", ...this.flags];
    const child = spawn(binary, ["serve", ...flags], { env: { ...process.env, ...env } });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += String(text)));
    this.process = child;
    await once(child, "spawn");
    await until("the server is ready", () => {
      if (child.exitCode !== null) throw new Error(`the server ended with status ${child.exitCode}:\n${this.output}`);
      return this.isReady();
    });
  }

  private async isReady(): Promise<boolean> {
    const get = this.secure ? httpsGet : httpGet;
    const request = get(`${this.url}/readyz`, { agent: false, rejectUnauthorized: false });
    const [reply] = (await once(request, "response").catch(() => [])) as IncomingMessage[];
    return reply?.resume().statusCode === 200;
  }

  /** Starts the process again with too little memory, and waits until it sheds load for that. */
  async strain(): Promise<void> {
    await this.kill();
    await this.launch({ GOMEMLIMIT: "4MiB" });
    const refusal = () => this.call("lobby.v1.TableService/ListTables", {}).then(() => "", String);
    await until("the server sheds load", async () => (await refusal()).includes("OVERLOADED"));
  }

  /** Ends the process as a crash would. Its data stays. */
  async kill(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  /** Stops the process without closing its connections, as a hung server would, or lets it go on. */
  hang(hanging: boolean): void {
    this.process?.kill(hanging ? "SIGSTOP" : "SIGCONT");
  }

  async stop(): Promise<void> {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }

  /** Calls the public API as curl would, such as call("lobby.v1.AccountService/CreateGuest", { name }). */
  async call<Reply>(method: string, request: object, token?: string): Promise<Reply> {
    const reply = await fetch(`${this.url}/otys.${method}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(request),
    });
    if (!reply.ok) throw new Error(`${method}: ${await reply.text()}`);
    return (await reply.json()) as Reply;
  }
}
