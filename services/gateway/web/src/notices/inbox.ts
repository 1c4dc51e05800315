import { Code, createClient } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../api/errors";
import { me } from "../api/session";
import { backoffMs } from "../api/socket";
import { watch } from "../api/stream";
import { transport } from "../api/transport";
import { NotifyService, type WatchInboxResponse } from "../gen/otys/notify/v1/notify_service_pb";

export const notify = createClient(NotifyService, transport);

/** The top of the visitor's inbox, once the server has sent it. */
export const inbox = signal<WatchInboxResponse | undefined>(undefined);

/** Whether the server has said that it runs without notices. */
export const noticesOff = signal(false);

/** Keeps inbox current for as long as the component is on the page. */
export function useInbox(): void {
  const [attempt, setAttempt] = useState(0);
  const myId = me.value?.id;
  useEffect(() => {
    if (!myId) return;
    let timer: number | undefined;
    const stop = watch(NotifyService.method.watchInbox, {
      request: () => ({}),
      inBackground: true,
      onMessage: (top) => {
        noticesOff.value = false;
        inbox.value = top;
      },
      onEnd: (error) => {
        inbox.value = undefined;
        noticesOff.value = refusalOf(error)?.reason === "NOTICES_OFF" || error?.code === Code.Unimplemented;
        // The token was revoked. If the account is still here after a while, it has a new one.
        if (error?.code === Code.Unauthenticated)
          timer = window.setTimeout(() => setAttempt(attempt + 1), backoffMs(attempt + 4, false));
      },
    });
    return () => {
      clearTimeout(timer);
      stop();
      inbox.value = undefined;
    };
  }, [myId, attempt]);
}
