// Counts a page's calls and streams in the way that the crowd of "otys load" counts its own.
import { fromBinary } from "@bufbuild/protobuf";
import type { Page } from "playwright-core";
import { ClientFrameSchema, ServerFrameSchema } from "../../src/gen/otys/gateway/v1/socket_pb";

/** One method's traffic. The bytes are those of the messages or their deltas, without framing. */
export interface Traffic {
  requests: number;
  requestBytes: number;
  replies: number;
  replyBytes: number;
}

/** Keyed by names such as Play. Heartbeat counts the requests for another heartbeat. */
export type Methods = Record<string, Traffic | undefined>;

/** The clock of a page whose slow timers go off only when a test says so. */
const holdTimers = `{
  const setRealInterval = setInterval, clearRealInterval = clearInterval, held = new Map();
  window.setInterval = (act, ms) => {
    const id = setRealInterval(ms < 5000 ? act : () => {}, ms);
    if (ms >= 5000) held.set(id, act);
    return id;
  };
  window.clearInterval = (id) => (held.delete(id), clearRealInterval(id));
  window.runHeldTimers = () => held.forEach((act) => act());
}`;

export class Recording {
  readonly methods: Methods = {};
  /** The calls that have not been answered, and the streams that have not sent their first message. */
  private readonly awaited = new Set<unknown>();
  private readonly openSockets = new Set<unknown>();
  private events = 0;

  private constructor(readonly page: Page) {}

  /** Starts before the page is loaded. */
  static async of(page: Page): Promise<Recording> {
    const recording = new Recording(page);
    await page.addInitScript(holdTimers);
    recording.recordHttp();
    recording.recordSockets();
    return recording;
  }

  get sockets(): number {
    return this.openSockets.size;
  }

  async runTimers(): Promise<void> {
    await this.page.evaluate("runHeldTimers()");
  }

  /** Waits until the page has all that it asked for, and its effects ask for no more. */
  async settled(): Promise<void> {
    for (let before = -1; this.awaited.size > 0 || this.events !== before;) {
      before = this.events;
      for (let frame = 0; frame < 3; frame++)
        await this.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    }
  }

  private count(path: string, what: "request" | "reply", bytes: number): void {
    const traffic = (this.methods[path.split("/").at(-1) ?? ""] ??= {
      requests: 0,
      requestBytes: 0,
      replies: 0,
      replyBytes: 0,
    });
    traffic[what === "request" ? "requests" : "replies"]++;
    traffic[`${what}Bytes`] += bytes;
    this.events++;
  }

  private recordHttp(): void {
    this.page.on("request", (request) => {
      if (request.method() !== "POST") return;
      this.count(request.url(), "request", request.postDataBuffer()?.length ?? 0);
      this.awaited.add(request);
      void request
        .response()
        .then(async (response) => this.count(request.url(), "reply", (await response?.body())?.length ?? 0))
        .catch(() => undefined)
        .finally(() => this.awaited.delete(request));
    });
  }

  private recordSockets(): void {
    this.page.on("websocket", (socket) => {
      const open = new Map<number, { method: string }>();
      this.openSockets.add(socket);
      socket.on("close", () => {
        this.openSockets.delete(socket);
        open.forEach((exchange) => this.awaited.delete(exchange));
      });
      socket.on("framesent", ({ payload }) => {
        const { id, method, request, cancel, heartbeat } = fromBinary(ClientFrameSchema, payload as Buffer);
        if (cancel) this.awaited.delete(open.get(id));
        if (heartbeat !== undefined) this.count("Heartbeat", "request", 0);
        if (!method) return;
        const exchange = { method };
        open.set(id, exchange);
        this.awaited.add(exchange);
        this.count(method, "request", request.length);
      });
      socket.on("framereceived", ({ payload }) => {
        const { id, content } = fromBinary(ServerFrameSchema, payload as Buffer);
        const exchange = open.get(id);
        if (exchange && content.value) this.count(exchange.method, "reply", content.value.length);
        this.awaited.delete(exchange);
      });
    });
  }
}
