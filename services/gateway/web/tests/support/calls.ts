// The page makes most calls on its WebSocket, where Playwright's page.route does not see them.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { applyDelta } from "fossil-delta";
import type { Page } from "playwright-core";
import { ClientFrameSchema, ServerFrameSchema } from "../../src/gen/otys/gateway/v1/socket_pb";

type Fault = "lose the request" | "lose the reply" | "too busy" | ((reply: Uint8Array) => Uint8Array);

/**
 * From the page's next load on, lets a test refuse a call, change its reply, or lose a part of it and the connection.
 * It returns the function that sets a fault for the next call of a method, such as "Play".
 */
export async function interceptCalls(page: Page): Promise<(method: string, fault: Fault) => void> {
  const byMethod = new Map<string, Fault>();
  await page.routeWebSocket(/\/streams$/, (client) => {
    const server = client.connectToServer();
    const byId = new Map<number, Fault | undefined>();
    let replyBase: Uint8Array = new Uint8Array();
    const cut = () => void Promise.all([client.close(), server.close()]);
    client.onMessage((bytes) => {
      const { id, method } = fromBinary(ClientFrameSchema, bytes as Buffer);
      const name = method.split("/").at(-1) ?? "";
      byId.set(id, byMethod.get(name));
      byMethod.delete(name);
      if (byId.get(id) === "lose the request") cut();
      else if (byId.get(id) === "too busy") {
        const failure = { code: Code.ResourceExhausted, reason: "OVERLOADED" };
        client.send(Buffer.from(toBinary(ServerFrameSchema, create(ServerFrameSchema, { id, end: true, failure }))));
      } else server.send(bytes);
    });
    server.onMessage((bytes) => {
      const frame = fromBinary(ServerFrameSchema, bytes as Buffer);
      const fault = byId.get(frame.id);
      // Replies are passed on whole, since a changed one is no base for the server's next delta.
      if (frame.end && frame.content.case) {
        const { case: form, value } = frame.content;
        const reply = form === "delta" ? applyDelta(replyBase, value) : value;
        if (reply.length <= 4096) replyBase = reply;
        frame.content = { case: "whole", value: typeof fault === "function" ? fault(reply) : reply };
      }
      if (fault === "lose the reply") cut();
      else client.send(Buffer.from(toBinary(ServerFrameSchema, frame)));
    });
  });
  return (method, fault) => void byMethod.set(method, fault);
}
