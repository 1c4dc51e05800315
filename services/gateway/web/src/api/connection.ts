// One WebSocket, with the frames of otys.gateway.v1.
import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { applyDelta } from "fossil-delta";
import { ClientFrameSchema, ServerFrameSchema, type ServerFrame } from "../gen/otys/gateway/v1/socket_pb";
import { refusalError } from "./errors";

/** The size above which a reply is no base for the next one's delta; see ServerFrame. */
const maxReplyBase = 4096;

export interface Receiver {
  onMessage(message: Uint8Array): void;
  onEnd(error?: ConnectError): void;
}

interface Exchange extends Receiver {
  /** A stream's latest message. */
  base?: Uint8Array;
  isCall: boolean;
}

interface Events {
  onOpen(): void;
  /** Any frame has come. */
  onHeard(): void;
  onLost(): void;
}

export class Connection {
  private readonly socket = new WebSocket(
    `${location.origin.replace("http", "ws")}/streams${EMBEDDED ? "?anonymous" : ""}`,
    "otys.v1.proto",
  );
  private readonly open = new Map<number, Exchange>();
  private lastId = 0;
  private replyBase: Uint8Array = new Uint8Array();
  private quickHeartbeat = false;

  /** Without events, the connection is retired. */
  constructor(private events?: Events) {
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.events?.onOpen();
    this.socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.events?.onHeard();
      this.receive(fromBinary(ServerFrameSchema, new Uint8Array(data)));
    };
    this.socket.onclose = () => (this.events ? this.events.onLost() : this.close());
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Makes a call or opens a stream, and returns the function that cancels it. */
  start(method: string, request: Uint8Array, receiver: Receiver, isCall: boolean): () => void {
    const id = ++this.lastId;
    this.open.set(id, { ...receiver, isCall });
    this.send({ id, method, request });
    return () => {
      if (this.forget(id)) this.send({ id, cancel: true });
    };
  }

  setHeartbeat(quick: boolean): void {
    if (!this.isOpen || quick === this.quickHeartbeat) return;
    this.quickHeartbeat = quick;
    this.send({ heartbeat: quick });
  }

  /** Drops the streams without a word, and closes once the calls under way are answered. */
  retire(): void {
    this.events = undefined;
    for (const [id, { isCall }] of this.open) if (!isCall) this.open.delete(id);
    if (this.open.size === 0 || !this.isOpen) this.close();
  }

  /** Drops the streams without a word, and fails the calls under way. */
  close(): void {
    this.events = undefined;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    const calls = [...this.open.values()].filter(({ isCall }) => isCall);
    this.open.clear();
    for (const call of calls) call.onEnd(new ConnectError("the connection was lost", Code.Unavailable));
  }

  private forget(id: number): boolean {
    const wasOpen = this.open.delete(id);
    if (!this.events && this.open.size === 0) this.close();
    return wasOpen;
  }

  private send(frame: MessageInitShape<typeof ClientFrameSchema>): void {
    if (this.isOpen) this.socket.send(toBinary(ClientFrameSchema, create(ClientFrameSchema, frame)));
  }

  private receive({ id, content, end, failure }: ServerFrame): void {
    const exchange = this.open.get(id);
    // Only a reply has both content and an end. One that nobody waits for any more is still the next one's base.
    const base = end ? this.replyBase : exchange?.base;
    const message = content.case === "delta" ? base && applyDelta(base, content.value) : content.value;
    if (end && message && message.length <= maxReplyBase) this.replyBase = message;
    if (!exchange) return;
    exchange.base = message;
    if (end) this.forget(id);
    if (message) exchange.onMessage(message);
    if (end) exchange.onEnd(failure && refusalError(failure));
  }
}
